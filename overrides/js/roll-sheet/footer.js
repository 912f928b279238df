/** The roll sheet's footer holds the buttons that roll, answer a question, undo and share. */

import { html, nothing } from "lit-html";
import { runAction } from "../actions/run-action.js";
import { blockView } from "../blocks/blocks.js";
import { shareText } from "../share/share-text.js";
import { actionButton } from "../widgets/action-button.js";
import { icon } from "../widgets/icon.js";
import { refusalView } from "../widgets/refusal.js";
import { undoRedoButton } from "../widgets/undo-redo-button.js";
import { oddsView } from "./body.js";

/** @import { Form, Paused, Result } from "../engine/protocol.js" */

/** @param {Paused} paused */
export const pausedFooter = ({ ask, cancel }) => html`
  ${ask ? blockView(ask) : nothing}
  <div class="rv-footer-row">${undoRedoButton("undo")}${actionButton({ ...cancel, style: "quiet" })}</div>
`;

/**
 * @param {Form} form
 * @param {boolean} again
 */
function rollLabel(form, again) {
  if (again) return "De novo";
  if (form.diceless) return "Confirmar";
  return "Rolar";
}

/**
 * @param {Form} form
 * @param {boolean} again Whether the form is that of the result on show.
 */
function rollButton(form, again) {
  // A roll that cannot be repeated keeps its button, which then says why.
  const refusedAgain = again && Boolean(form.refusal);
  if (!form.ready && !refusedAgain) return nothing;
  const action = {
    label: rollLabel(form, again),
    roll: form.ready ?? undefined,
    once: form.costly,
    refusal: form.refusal ?? undefined,
  };
  return html`<button type="button" class="rv-button" data-style="primary" aria-disabled=${!form.ready} @click=${(/** @type {Event} */ event) => runAction(action, event)}>${form.diceless ? nothing : icon("die")}${action.label}</button>`;
}

/**
 * What is settled before any die, and the odds. Under a result, the odds stay with the controls.
 *
 * @param {Form} form
 * @param {boolean} withOdds
 */
function beforeTheDice(form, withOdds) {
  if (form.refusal) return nothing;
  // A full form's odds open to show the preview.
  const showsPreview = form.preview && !(form.full && withOdds);
  return html`
    ${showsPreview ? html`<p class="rv-preview">${form.preview}</p>` : nothing}
    ${withOdds ? oddsView(form) : nothing}
  `;
}

/** @param {Result} result */
function shareButtons(result) {
  return html`
    <button type="button" class="rv-icon-button" aria-label="Link e código QR" title="Link e código QR" @click=${(/** @type {Event} */ event) => runAction({ label: "", share: { kind: "roll" } }, event)}>
      ${icon("code")}
    </button>
    <button type="button" class="rv-icon-button" aria-label="Compartilhar" title="Compartilhar" @click=${() => shareText(result.summary)}>
      ${icon("share")}
    </button>
  `;
}

/**
 * @param {Form | null} form
 * @param {Result | null} result The result on show, if any.
 */
export function rollFooter(form, result) {
  const again = result !== null && form === result.form;
  return html`
    ${form?.refusal && !again ? refusalView({ message: form.refusal }) : nothing}
    ${form && !again ? beforeTheDice(form, result === null) : nothing}
    ${form?.ask ? blockView(form.ask) : nothing}
    <div class="rv-footer-row">${result ? undoRedoButton("undo") : nothing}${form ? rollButton(form, again) : nothing}${result ? shareButtons(result) : nothing}</div>
  `;
}
