import { DiceRoll } from "@dice-roller/rpg-dice-roller";

const button = document.querySelector("button");
const status = document.querySelector("p");

button.addEventListener("click", () => {
  const { total } = new DiceRoll(button.dataset.roll);
  status.textContent = total;
  status.dataset.outcome = total;
});
