/** The "buttons" block is a labelled set of buttons. */

import { html, nothing } from "lit-html";
import { runAction } from "../actions/run-action.js";
import { actionButton } from "../widgets/action-button.js";
import { labelView } from "./label.js";

/** @import { Action, Buttons } from "../engine/protocol.js" */

/**
 * @param {Buttons} block
 * @param {(action: Action, event: Event) => void} [tap] What a tap does, if not the action itself.
 */
export const buttonsView = ({ label, actions, ruling, layout }, tap = runAction) => html`
  <div class="rv-control" ?data-wide=${actions.length > 1} role="group" aria-label=${label ?? nothing}>
    ${labelView(label, ruling)}
    <span class="rv-options" data-layout=${layout ?? nothing}>${actions.map((action) => actionButton(action, (event) => tap(action, event)))}</span>
  </div>
`;
