/** The "slots" piece is an inventory, in which each thing is as wide as the places it takes. */

import { html, nothing } from "lit-html";
import { runAction } from "../actions/run-action.js";
import { icon } from "../widgets/icon.js";
import { pipsView } from "./pips.js";

/** @import { Slot, Slots } from "../engine/protocol.js" */

/** @param {Slot} slot */
const slotView = ({ label, icon: drawing, span, hint, uses, free, action }) => html`
  <button
    type="button"
    class="rv-slot rv-tappable"
    style="--rv-span: ${span}"
    ?data-free=${free}
    ?disabled=${!action}
    aria-label=${action?.name ?? nothing}
    @click=${(/** @type {Event} */ event) => action && runAction(action, event)}
  >
    ${icon(drawing)}<span>${label}</span>
    ${hint ? html`<small>${uses ? pipsView(uses) : nothing} <span>${hint}</span></small>` : nothing}
  </button>
`;

/** @param {Slots} block */
export const slotsView = ({ label, slots }) =>
  html`<div class="rv-slots" data-wide role="group" aria-label=${label}>${slots.map(slotView)}</div>`;
