/** The buttons that run the engine's actions. */

import { html, nothing } from "lit-html";
import { runAction } from "../actions/run-action.js";
import { dieShape } from "./die-shape.js";
import { icon } from "./icon.js";

/** @import { Action } from "../engine/protocol.js" */

/**
 * The name that a screen reader gives a button, where the button's own text will not do.
 *
 * @param {Action} action
 */
function spokenName({ label, hint, name, sides }) {
  if (name && hint) return `${name}: ${hint}`;
  if (name) return name;
  if (sides) return label;
  return nothing;
}

/** @param {Action} action */
function buttonFace({ label, sides, send }) {
  if (!sides) return html`<span>${label}</span>`;
  // A button that answers with a physical die's face shows that face.
  if (typeof send?.value === "number") return dieShape(sides, send.value);
  return dieShape(sides, label);
}

/**
 * The button for an action. A refused button stays tappable, so that it can say why.
 *
 * @param {Action} action
 * @param {(event: Event) => void} [tap]
 */
export function actionButton(action, tap = (event) => runAction(action, event)) {
  const { hint, selected, refusal, style, sides, odds_key } = action;
  return html`
    <button
      type="button"
      class="rv-button"
      data-style=${style ?? nothing}
      ?data-die=${Boolean(sides)}
      data-odds-key=${odds_key ?? nothing}
      aria-label=${spokenName(action)}
      aria-pressed=${selected ?? nothing}
      aria-disabled=${refusal ? "true" : nothing}
      @click=${tap}
    >
      ${buttonFace(action)} ${hint ? html`<small>${hint}</small>` : nothing}
    </button>
  `;
}

/**
 * A counter's minus or plus button, which has no action once the counter is at its limit.
 *
 * @param {Action | null | undefined} action
 * @param {"minus" | "plus"} sign
 * @param {string} name
 */
export function stepButton(action, sign, name) {
  /** @param {Event} event */
  const tap = (event) => {
    if (action) runAction(action, event);
  };
  return html`
    <button type="button" class="rv-icon-button" data-odds-key=${action?.odds_key ?? nothing} aria-label=${name} aria-disabled=${!action} @click=${tap}>
      ${icon(sign)}
    </button>
  `;
}
