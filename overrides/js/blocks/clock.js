/** The "clock" block is a clock on the Mesa, with its name and its buttons. */

import { html, nothing } from "lit-html";
import { runAction } from "../actions/run-action.js";
import { tagView } from "../pieces/tag.js";
import { stepButton } from "../widgets/action-button.js";
import { clockFace } from "../widgets/clock-face.js";
import { hintView } from "../widgets/hint.js";

/** @import { Clock } from "../engine/protocol.js" */

/** @param {Clock} clock */
function captionView({ caption, filled, size, secret }) {
  // The face already speaks the count, so the style draws it, outside the button's name.
  if (!caption) return html`<small class="rv-hint" data-count="${filled} de ${size}"></small>`;
  const icon = secret ? "hide" : null;
  if (filled === size) return tagView({ type: "tag", text: caption, icon, style: "stamp" });
  if (secret) return tagView({ type: "tag", text: caption, icon });
  return hintView(caption);
}

/** @param {Clock} clock */
export const clockView = (clock) => html`
  <div
    class="rv-clock"
    data-colour=${clock.colour ?? nothing}
    ?data-locked=${clock.locked}
    ?data-full=${clock.filled === clock.size}
    ?data-secret=${clock.secret}
    role="group"
    aria-label=${clock.name}
  >
    ${clockFace(clock, (value, event) => runAction({ label: "", send: { ...clock.send, value } }, event))}
    <button type="button" class="rv-clock-name" aria-label=${clock.edit.name ?? nothing} @click=${(/** @type {Event} */ event) => runAction(clock.edit, event)}>
      <span>${clock.name}</span> ${captionView(clock)}
    </button>
    <span class="rv-clock-steps">
      ${stepButton(clock.less, "minus", `Apagar uma marca de ${clock.name}`)}
      ${stepButton(clock.more, "plus", `Marcar ${clock.name}`)}
    </span>
  </div>
`;
