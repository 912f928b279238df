/** The roll sheet's footer holds the buttons that roll, or answer a question. */

import { html, nothing } from "lit-html";
import { blockView } from "../blocks/blocks.js";
import { actionButton } from "../widgets/action-button.js";
import { refusalView } from "../widgets/refusal.js";
import { undoRedoButton } from "../widgets/undo-redo-button.js";

/** @import { Form, Paused } from "../engine/protocol.js" */

/** @param {Paused} paused */
export const pausedFooter = ({ ask, cancel }) => html`
  ${ask ? blockView(ask) : nothing}
  <div class="rv-footer-row">${undoRedoButton("undo")}${actionButton({ ...cancel, style: "quiet" })}</div>
`;

/** @param {Form} form */
function rollButton({ ready, costly, diceless }) {
  if (!ready) return nothing;
  if (diceless)
    return actionButton({ label: "Confirmar", roll: ready, once: costly, style: "primary" });
  return actionButton({ label: "Rolar", roll: ready, once: costly, style: "primary", icon: "die" });
}

/** @param {Form} form */
export const rollFooter = (form) => html`
  ${form.refusal ? refusalView({ message: form.refusal }) : nothing}
  ${form.preview ? html`<p class="rv-preview">${form.preview}</p>` : nothing}
  ${form.ask ? blockView(form.ask) : nothing}
  <div class="rv-footer-row">${rollButton(form)}</div>
`;
