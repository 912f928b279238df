/** The "clock" block is a clock on the Mesa, with its name and its buttons. */

import { html, nothing } from "lit-html";
import { runAction } from "../actions/run-action.js";
import { tagView } from "../pieces/tag.js";
import { stepButton } from "../widgets/action-button.js";
import { clockFace, stillClockFace } from "../widgets/clock-face.js";
import { hintView } from "../widgets/hint.js";

/** @import { Clock } from "../engine/protocol.js" */

/** @param {Clock} clock */
function wordsView({ name, kind, caption, note, filled, size, secret }) {
  // The face already speaks the count, so the style draws it, outside the button's name.
  const count = kind ? `${filled}/${size}` : `${filled} de ${size}`;
  const standing =
    filled === size ? tagView({ type: "tag", text: caption, style: "stamp" }) : hintView(caption);
  return html`
    <span>${name}</span>
    <span class="rv-clock-standing">
      <small class="rv-clock-kind">${kind} <span data-count=${filled === size && kind ? "" : count}></span></small>
      ${standing}
    </span>
    ${hintView(note)}
    ${secret ? tagView({ type: "tag", text: "Secreto", icon: "hide" }) : nothing}
  `;
}

/** @param {Clock} clock */
function contentView(clock) {
  const { name, send, edit, less, more } = clock;
  if (!send || !edit)
    return html`${stillClockFace(clock)}<span class="rv-clock-name">${wordsView(clock)}</span>`;
  return html`
    ${clockFace(clock, (value, event) => runAction({ label: "", send: { ...send, value } }, event))}
    <span class="rv-clock-steps">
      ${stepButton(less, "minus", `Apagar uma marca de ${name}`)}
      ${stepButton(more, "plus", `Marcar ${name}`)}
    </span>
    <button type="button" class="rv-clock-name" aria-label=${edit.name ?? nothing} @click=${(/** @type {Event} */ event) => runAction(edit, event)}>
      ${wordsView(clock)}
    </button>
  `;
}

/** @param {Clock} clock */
export const clockView = (clock) => html`
  <div
    class="rv-clock"
    data-colour=${clock.colour}
    ?data-locked=${clock.locked}
    ?data-full=${clock.filled === clock.size}
    ?data-secret=${clock.secret}
    role="group"
    aria-label=${clock.name}
  >${contentView(clock)}</div>
`;
