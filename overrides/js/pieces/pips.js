/** The "pips" piece is a value out of a total, as a row of shapes. The whole row is one target. */

import { html, nothing } from "lit-html";
import { runAction } from "../actions/run-action.js";
import { hintView } from "../widgets/hint.js";
import { icon } from "../widgets/icon.js";

/** @import { Action, Pips } from "../engine/protocol.js" */

/** More pips than these cannot be counted at a glance, so the value is written instead. */
const MAX_PIPS_DRAWN = 10;

/** @param {Pips} pips */
function shapesView({ shape, filled, total }) {
  /** @param {boolean} isFilled */
  const pip = (isFilled) => html`<i ?data-filled=${isFilled}>${icon(shape)}</i>`;
  const count = Math.max(filled, total);
  if (count > MAX_PIPS_DRAWN) return html`${pip(true)}<b>${filled} de ${total}</b>${pip(false)}`;
  return Array.from({ length: count }, (_, at) => pip(at < filled));
}

/**
 * Whether a tap is on the filled side of the row. The pip nearest to the tap decides.
 *
 * @param {MouseEvent} event
 */
function isOnFilledSide({ currentTarget, clientX, clientY }) {
  /** @param {Element} pip */
  const distance = (pip) => {
    const { x, y, width, height } = pip.getBoundingClientRect();
    return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
  };
  const pips = [.../** @type {Element} */ (currentTarget).querySelectorAll("i")];
  return pips.sort((one, other) => distance(one) - distance(other))[0].hasAttribute("data-filled");
}

/** @param {Pips} pips */
export function pipsView(pips) {
  const { label, colour, filled, total, layout, hint, less, more } = pips;
  const value = `${filled} de ${total}`;
  const note = hint && hint !== value ? `, ${hint}` : "";
  const shapes = html`<span class="rv-pips-shapes">${shapesView(pips)}</span>`;
  const content =
    layout === "meter"
      ? html`<span class="rv-pips-label">${label} ${hintView(hint)}</span>${shapes}`
      : html`${shapes}${hintView(hint)}`;
  if (!less && !more)
    return html`<span class="rv-pips" data-layout=${layout ?? nothing} data-colour=${colour} role="img" aria-label="${label}: ${value}${note}">${content}</span>`;

  /** @param {MouseEvent} event */
  const tap = (event) => {
    const action = isOnFilledSide(event) ? less : more;
    if (action) runAction(action, event);
  };
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    /** @type {Record<string, Action | null | undefined>} */
    const keys = { ArrowUp: more, ArrowRight: more, ArrowDown: less, ArrowLeft: less };
    if (!(event.key in keys)) return;
    event.preventDefault();
    const action = keys[event.key];
    if (action) runAction(action, event);
  };
  return html`
    <span
      class="rv-pips rv-tappable"
      data-layout=${layout ?? nothing}
      data-colour=${colour}
      role="slider"
      tabindex="0"
      aria-label=${label}
      aria-valuemin="0"
      aria-valuemax=${Math.max(filled, total)}
      aria-valuenow=${filled}
      aria-valuetext="${value}${note}"
      @click=${tap}
      @keydown=${press}
    >${content}</span>
  `;
}
