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
function spokenName({ label, hint, name, sides, style }) {
  if (name && hint) return `${name}: ${hint}`;
  if (name) return name;
  if (sides || style === "icon") return label;
  return nothing;
}

/** @param {Action} action */
function markView(action) {
  if (action.style === "switch") return html`<i class="rv-switch"></i>`;
  if (action.style === "tick") return html`<i class="rv-tick">${icon("check")}</i>`;
  return icon(action.icon);
}

/** @param {Action} action */
function buttonFace(action) {
  const { label, hint, sides, send, style } = action;
  if (style === "icon") return markView(action);
  const small = hint ? html`<small>${hint}</small>` : nothing;
  if (sides) {
    // A button that answers with a numbered face shows it as the die does, which may be in dots.
    const face = String(send?.value) === label ? Number(label) : label;
    return html`<span class="rv-button-words">${dieShape(sides, face)} ${small}</span>`;
  }
  const chevron = style === "item" ? icon("next") : nothing;
  return html`${markView(action)}<span class="rv-button-words"><span>${label}</span> ${small}</span>${chevron}`;
}

/**
 * The button for an action. A refused button stays tappable, so that it can say why.
 *
 * @param {Action} action
 * @param {(event: Event) => void} [tap]
 */
export function actionButton(action, tap = (event) => runAction(action, event)) {
  const { selected, refusal, style, sides, odds_key } = action;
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
      ${buttonFace(action)}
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
