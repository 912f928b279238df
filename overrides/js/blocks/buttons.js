/** The "buttons" block is a labelled set of buttons. */

import { html, nothing } from "lit-html";
import { actionButton } from "../widgets/action-button.js";
import { labelView } from "./label.js";

/** @import { Buttons } from "../engine/protocol.js" */

/** @param {Buttons} block */
export const buttonsView = ({ label, actions, ruling, layout }) => html`
  <div class="rv-control" ?data-wide=${actions.length > 1} role="group" aria-label=${label ?? nothing}>
    ${labelView(label, ruling)}
    <span class="rv-options" data-layout=${layout ?? nothing}>${actions.map((action) => actionButton(action))}</span>
  </div>
`;
