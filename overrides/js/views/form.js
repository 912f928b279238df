/** The controls that change a roll. Each sends the text that Python put in it. */

import { html, nothing } from "lit-html";
import { dieShape } from "./dice.js";
import { icon } from "./icon.js";

/** @import { Form, Options, Refusal, Stepper } from "../protocol.js" */
/** @typedef {(text: string) => void} Send */

/**
 * @param {Stepper} stepper
 * @param {Send} send
 */
function stepperView({ label, value, less, more }, send) {
  /** @type {(text: string | null, name: "minus" | "plus", verb: string) => unknown} */
  const side = (text, name, verb) => html`
    <button type="button" aria-label="${verb} ${label}" aria-disabled=${text === null} @click=${() => text && send(text)}>
      ${icon(name)}
    </button>
  `;
  return html`
    <div class="rv-control" role="group" aria-label=${label}>
      <span class="rv-label" aria-hidden="true">${label}</span>
      <span class="rv-stepper">
        ${side(less, "minus", "Diminuir")}<b aria-live="polite">${value}</b>${side(more, "plus", "Aumentar")}
      </span>
    </div>
  `;
}

/**
 * @param {Options} row
 * @param {Send} send
 */
const optionsView = ({ label, options }, send) => html`
  <div class="rv-control" ?data-wide=${options.length > 1} role="group" aria-label=${label}>
    <span class="rv-label" aria-hidden="true">${label}</span>
    <span class="rv-options">
      ${options.map(
        (option) => html`
          <button type="button" class="rv-button" aria-pressed=${option.selected} @click=${() => send(option.text)}>
            ${option.label}
          </button>
        `,
      )}
    </span>
  </div>
`;

/**
 * @param {Form} form
 * @param {Send} send
 */
export function controlsView({ controls }, send) {
  /** @param {boolean} extra */
  const group = (extra) => html`
    <div class="rv-controls">
      ${controls
        .filter((control) => control.extra === extra)
        .map((each) =>
          each.type === "stepper" ? stepperView(each, send) : optionsView(each, send),
        )}
    </div>
  `;
  const folded = html`<details class="rv-fold"><summary>Mais opções</summary>${group(true)}</details>`;
  return html`${group(false)}${controls.some((control) => control.extra) ? folded : nothing}`;
}

/**
 * The one value that a roll lacks. A tap on it rolls.
 *
 * @param {Options} ask
 * @param {Send} roll
 */
export const askView = ({ label, options }, roll) => html`
  <div class="rv-ask" role="group" aria-label=${label}>
    <span class="rv-label" aria-hidden="true">${label}: toque para rolar</span>
    ${options.map(
      (option) => html`
        <button type="button" aria-label=${option.label} ?data-die=${option.sides > 0} @click=${() => roll(option.text)}>
          ${option.sides ? dieShape(option.sides, option.label) : option.label}
        </button>
      `,
    )}
  </div>
`;

/** @param {Refusal} refusal */
export const refusalView = ({ message, place }) => html`
  <div class="rv-refusal" role="alert">
    ${place && html`<code>${place[0]}<mark>${place[1] || "…"}</mark>${place[2]}</code>`}
    <p>${message}</p>
  </div>
`;
