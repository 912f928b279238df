/**
 * The "row" block is one line of a list, such as a creature on the Mesa. Python chooses the row's
 * words and buttons.
 */

import { html, nothing } from "lit-html";
import { runAction } from "../actions/run-action.js";
import { actionButton } from "../widgets/action-button.js";

/** @import { Row } from "../engine/protocol.js" */

/** @param {Row} row */
export const rowView = ({ title, badge, detail, tone, current, open, actions = [] }) => html`
  <div class="rv-row" data-tone=${tone ?? nothing} aria-current=${current ? "true" : nothing} role="group" aria-label=${title}>
    <button type="button" class="rv-row-open" @click=${(/** @type {Event} */ event) => runAction(open, event)}>
      <span class="rv-row-badge">${badge}</span>
      <span><b>${title}</b> <small>${detail}</small></span>
    </button>
    ${actions.map((action) => actionButton(action))}
  </div>
`;
