/** The box where a roll is typed, and the buttons for the quick rolls. */

import { html, nothing } from "lit-html";
import { blocksView } from "../blocks/blocks.js";
import { GAMES } from "../games/registry.js";
import { refusalView } from "../widgets/refusal.js";

/** @import { Block, GameSummary, Refusal } from "../engine/protocol.js" */

/** @param {GameSummary} game */
const hasQuickRolls = (game) => Object.keys(game.quick_rolls).length > 0;

/** @type {(game: GameSummary) => Block} */
const quickRollsOf = ({ name, quick_rolls }) => ({
  type: "buttons",
  label: name,
  actions: Object.entries(quick_rolls).map(([label, text]) => ({ label, roll: { text } })),
});

/** @type {Block[]} */
const QUICK_ROLLS = [
  ...Object.values(GAMES).filter(hasQuickRolls).map(quickRollsOf),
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

export const quickRollsView = () => html`<div class="rv-blocks">${blocksView(QUICK_ROLLS)}</div>`;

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
