/** The "buttons" block is a labelled set of buttons. */

import { html, nothing } from "lit-html";
import { runAction } from "../actions/run-action.js";
import { actionButton } from "../widgets/action-button.js";
import { labelView } from "./label.js";

/** @import { Action, Buttons, ButtonsLayout } from "../engine/protocol.js" */

/**
 * An action with the look that its layout calls for, unless it has a style of its own.
 *
 * @param {Action} action
 * @param {ButtonsLayout | undefined} layout
 * @returns {Action}
 */
function styledFor(action, layout) {
  if (layout === "list")
    return { style: action.selected === undefined ? "item" : "tick", ...action };
  if (layout === "segments" && action.selected) return { icon: "check", ...action };
  return action;
}

/**
 * @param {Buttons} block
 * @param {(action: Action, event: Event) => void} [tap] What a tap does, if not the action itself.
 */
export const buttonsView = ({ label, actions, ruling, layout }, tap = runAction) => html`
  <div class="rv-control" ?data-wide=${actions.length > 1} role="group" aria-label=${label ?? nothing}>
    ${labelView(label, ruling)}
    <span class="rv-options" data-layout=${layout ?? nothing}>${actions.map((action) => actionButton(styledFor(action, layout), (event) => tap(action, event)))}</span>
  </div>
`;
