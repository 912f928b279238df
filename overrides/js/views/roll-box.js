/** Where a roll is typed, and the usual rolls to start from. */

import { html, nothing } from "lit-html";
import { dieShape } from "./dice.js";
import { refusalView } from "./form.js";

/** @import { Refusal } from "../protocol.js" */
/** @import { Send } from "./form.js" */

const STARTERS = {
  Outline: { Ação: "outline: ação", Resistência: "outline: resistência" },
  SW: { Teste: "sw: teste", Ataque: "sw: ataque", Espírito: "sw: espírito" },
};

/**
 * @param {string} text
 * @param {Refusal | null} refusal
 * @param {Send} roll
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

/** @param {Send} roll */
export const startersView = (roll) => html`
  <div class="rv-controls">
    ${Object.entries(STARTERS).map(
      ([game, rolls]) => html`
        <div class="rv-control" data-wide role="group" aria-label=${game}>
          <span class="rv-label" aria-hidden="true">${game}</span>
          <span class="rv-options">
            ${Object.entries(rolls).map(
              ([label, text]) =>
                html`<button type="button" class="rv-button" @click=${() => roll(text)}>${label}</button>`,
            )}
          </span>
        </div>
      `,
    )}
  </div>
  <div class="rv-ask" role="group" aria-label="Um dado">
    <span class="rv-label" aria-hidden="true">Um dado</span>
    ${[4, 6, 8, 10, 12, 20].map(
      (sides) => html`
        <button type="button" data-die aria-label="d${sides}" @click=${() => roll(`d${sides}`)}>
          ${dieShape(sides, `d${sides}`)}
        </button>
      `,
    )}
  </div>
`;
