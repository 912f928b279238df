/** The "clock" block is a clock on the Mesa, with its buttons and its name. */

import { html, nothing } from "lit-html";
import { runAction } from "../actions/run-action.js";
import { stepButton } from "../widgets/action-button.js";
import { clockFace } from "../widgets/clock-face.js";

/** @import { Clock } from "../engine/protocol.js" */

/** @param {Clock} clock */
export const clockView = (clock) => html`
  <div class="rv-clock" ?data-locked=${clock.locked} role="group" aria-label=${clock.name}>
    ${clockFace(clock, (value, event) => runAction({ label: "", send: { ...clock.send, value } }, event))}
    <span class="rv-clock-steps">
      ${stepButton(clock.less, "minus", `Apagar uma marca de ${clock.name}`)}
      ${stepButton(clock.more, "plus", `Marcar ${clock.name}`)}
    </span>
    <button type="button" class="rv-clock-name" aria-label=${clock.edit.name ?? nothing} @click=${(/** @type {Event} */ event) => runAction(clock.edit, event)}>
      <span>${clock.name}</span> <small>${clock.caption}</small>
    </button>
  </div>
`;
