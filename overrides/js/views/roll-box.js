/** Where a roll is typed, and the usual rolls to start from. */

import { html, nothing } from "lit-html";
import { GAMES } from "../games.js";
import { blocksView } from "./blocks.js";

/** @import { Game } from "../games.js" */
/** @import { Block, Refusal } from "../protocol.js" */

/** @type {(game: Game) => Block} */
const startersOf = ({ name, starters }) => ({
  type: "buttons",
  label: name,
  actions: Object.entries(starters).map(([label, text]) => ({ label, roll: { text } })),
});

/** @type {Block[]} */
const STARTERS = [
  ...Object.values(GAMES).map(startersOf),
  {
    type: "buttons",
    label: "Um dado",
    layout: "ask",
    actions: [4, 6, 8, 10, 12, 20].map((sides) => ({
      label: `d${sides}`,
      sides,
      roll: { text: `d${sides}` },
    })),
  },
];

export const startersView = () => html`<div class="rv-blocks">${blocksView(STARTERS)}</div>`;

/** @param {Refusal} refusal */
export const refusalView = ({ message, place }) => html`
  <div class="rv-refusal" role="alert">
    ${place && html`<code>${place[0]}<mark>${place[1] || "…"}</mark>${place[2]}</code>`}
    <p>${message}</p>
  </div>
`;

/**
 * @param {string} text
 * @param {Refusal | null} refusal
 * @param {(text: string) => void} roll
 */
export function rollBox(text, refusal, roll) {
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    roll(String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("roll")));
  };
  return html`
    <form class="rv-roll-box" @submit=${submit}>
      <input
        name="roll"
        type="text"
        aria-label="Rolagem"
        aria-invalid=${refusal !== null}
        placeholder="2d6+1"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        enterkeyhint="go"
        .value=${text}
      />
      <button type="submit" class="rv-button" aria-label="Rolar o texto">Rolar</button>
    </form>
    ${refusal ? refusalView(refusal) : nothing}
  `;
}
