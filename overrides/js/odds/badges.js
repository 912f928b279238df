/**
 * A badge shows the chance that a form's button gives. Badges lie over the buttons, so nothing
 * moves when they come.
 */

import { chanceText, spokenChance } from "./chance-words.js";

/** @import { Chances, Goal } from "../engine/protocol.js" */

/**
 * The arrow that says whether a tap raises or lowers the chance.
 *
 * @param {Goal} after
 * @param {Goal | null | undefined} now
 */
function arrow(after, now) {
  if (!now || after.percent === now.percent) return "";
  return after.chance > now.chance ? "▲ " : "▼ ";
}

/**
 * @param {Element} button
 * @param {Chances | undefined} after The odds that a tap on the button gives.
 * @param {Goal | null | undefined} now
 */
export function showBadge(button, after, now) {
  const goal = after?.goal;
  if (!goal || (now && now.name !== goal.name)) return;
  const removes = button.getAttribute("aria-pressed") === "true";
  const sign = removes ? "sem: " : arrow(goal, now);
  const words = spokenChance(after);
  button.setAttribute("data-odds", `${sign}${chanceText(after)}`);
  button.setAttribute("aria-description", removes ? `Sem isto, ${words}` : words);
}

/** @param {Element} sheet */
export function clearBadges(sheet) {
  for (const button of sheet.querySelectorAll("[data-odds]")) {
    button.removeAttribute("data-odds");
    button.removeAttribute("aria-description");
  }
}
