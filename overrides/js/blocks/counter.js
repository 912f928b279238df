/** The "counter" block is a value between a minus and a plus button. */

import { html, nothing } from "lit-html";
import { stepButton } from "../widgets/action-button.js";
import { hintView } from "../widgets/hint.js";
import { labelView } from "./label.js";

/** @import { Counter } from "../engine/protocol.js" */

/** @param {Counter} block */
export const counterView = ({ label, value, less, more, ruling, hint }) => html`
  <div class="rv-control" role="group" aria-label=${label}>
    ${labelView(label, ruling)}
    <span class="rv-stepper">
      ${stepButton(less, "minus", `Diminuir ${label}`)}<b aria-live=${(less ?? more)?.form ? "polite" : nothing}>${value}</b>${stepButton(more, "plus", `Aumentar ${label}`)}
    </span>
    ${hintView(hint)}
  </div>
`;
