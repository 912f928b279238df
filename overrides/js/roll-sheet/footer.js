/** The roll sheet's footer holds the buttons that roll, or answer a question. */

import { html, nothing } from "lit-html";
import { blockView } from "../blocks/blocks.js";
import { actionButton } from "../widgets/action-button.js";
import { refusalView } from "../widgets/refusal.js";
import { undoRedoButton } from "../widgets/undo-redo-button.js";
import { oddsView } from "./body.js";

/** @import { Form, Paused } from "../engine/protocol.js" */

/** @param {Paused} paused */
export const pausedFooter = ({ ask, cancel }) => html`
  ${ask ? blockView(ask) : nothing}
  <div class="rv-footer-row">${undoRedoButton("undo")}${cancel ? actionButton({ ...cancel, style: "quiet" }) : nothing}</div>
`;

/** @param {Form} form */
function rollButton({ ready, costly, diceless }) {
  if (!ready) return nothing;
  if (diceless)
    return actionButton({ label: "Confirmar", roll: ready, once: costly, style: "primary" });
  return actionButton({ label: "Rolar", roll: ready, once: costly, style: "primary", icon: "die" });
}

/**
 * @param {Form} form
 * @param {boolean} withOdds Under a result, the odds stay with the controls.
 */
export function rollFooter(form, withOdds) {
  const showsOdds = withOdds && !form.refusal;
  // A full form's odds open to show the preview.
  const showsPreview = form.preview && !(form.full && showsOdds);
  return html`
    ${form.refusal ? refusalView({ message: form.refusal }) : nothing}
    ${showsPreview ? html`<p class="rv-preview">${form.preview}</p>` : nothing}
    ${showsOdds ? oddsView(form) : nothing}
    ${form.ask ? blockView(form.ask) : nothing}
    <div class="rv-footer-row">${rollButton(form)}</div>
  `;
}
