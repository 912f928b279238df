/** The engine's actions as buttons. */

import { html, nothing } from "lit-html";
import { act } from "../actions.js";
import { dieShape } from "./dice.js";
import { icon } from "./icon.js";

/** @import { Action } from "../protocol.js" */

/**
 * A refused button stays tappable, so that it can say why.
 *
 * @param {Action} action
 * @param {(event: Event) => void} [tap]
 */
export function actionButton(action, tap = (event) => act(action, event)) {
  const { label, hint, name, selected, refusal, style, sides } = action;
  const spoken = name ? [name, hint].filter(Boolean).join(": ") : sides ? label : undefined;
  const face = sides
    ? dieShape(sides, /^\d+$/.test(label) ? Number(label) : label)
    : html`<span>${label}</span>`;
  return html`
    <button
      type="button"
      class="rv-button"
      data-style=${style ?? nothing}
      ?data-die=${Boolean(sides)}
      aria-label=${spoken ?? nothing}
      aria-pressed=${selected ?? nothing}
      aria-disabled=${refusal ? "true" : nothing}
      @click=${tap}
    >
      ${face} ${hint ? html`<small>${hint}</small>` : nothing}
    </button>
  `;
}

/**
 * One side of a counter. With no action, it is at its limit.
 *
 * @param {Action | null | undefined} action
 * @param {"minus" | "plus"} sign
 * @param {string} name
 */
export const stepButton = (action, sign, name) => html`
  <button type="button" class="rv-icon-button" aria-label=${name} aria-disabled=${!action} @click=${(/** @type {Event} */ event) => action && act(action, event)}>
    ${icon(sign)}
  </button>
`;
