/** The parts of the roll sheet that show a roll: before its dice, paused, and finished. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { act, attempt, shareText } from "../actions.js";
import { store } from "../campaign/store.js";
import { blocksView, blockView } from "./blocks.js";
import { actionButton } from "./button.js";
import { diceTray } from "./dice.js";
import { icon } from "./icon.js";
import { stepsView, verdictView } from "./result.js";
import { refusalView } from "./roll-box.js";

/** @import { Form, Paused, Result } from "../protocol.js" */

/** @param {Form} form */
export const controlsView = (form) => html`
  ${form.diceless ? nothing : html`<rv-odds .form=${form}></rv-odds>`}
  <div class="rv-blocks">${blocksView(form.blocks)}</div>
`;

/** @param {Result} result */
export const resultView = (result) =>
  keyed(
    result.id,
    html`
      ${verdictView(result)}
      ${result.notes.map((note) => html`<p class="rv-done">${note}</p>`)}
      <div class="rv-blocks" data-layout="next">${blocksView(result.next)}</div>
      ${stepsView(result.steps)}
    `,
  );

/** @param {Paused} paused */
export const pausedView = ({ steps, dice, prompt }) => html`
  <div class="rv-verdict" data-tone="plain" data-paused>
    ${diceTray([...steps.flatMap((step) => step.dice), ...dice])}
    <p class="rv-verdict-detail" aria-live="polite">${prompt}</p>
  </div>
  ${steps.length > 0 ? stepsView(steps) : nothing}
`;

/** @param {Paused} paused */
export const pausedFooter = ({ ask, cancel }) => html`
  ${ask && blockView(ask)}
  <div class="rv-footer-row">${travelButton("undo")}${actionButton({ ...cancel, style: "quiet" })}</div>
`;

/** @param {"undo" | "redo"} way */
export function travelButton(way) {
  const label = store.record[way].at(-1);
  const name = way === "undo" ? "Desfazer" : "Refazer";
  return html`
    <button
      type="button"
      class="rv-icon-button"
      aria-label=${name}
      title=${label ? `${name}: ${label}` : name}
      aria-disabled=${label === undefined}
      @click=${() => label !== undefined && attempt(() => store.travel(way))}
    >
      ${icon(way)}
    </button>
  `;
}

/**
 * @param {Form | null} form
 * @param {Result | null} result The result on show, if any.
 */
export function rollFooter(form, result) {
  const again = result !== null && form === result.form;
  const roll = {
    label: again ? "De novo" : form?.diceless ? "Confirmar" : "Rolar",
    roll: form?.ready ?? undefined,
    once: form?.costly,
    refusal: form?.refusal ?? undefined,
  };
  const button =
    form?.ready || (again && form?.refusal)
      ? html`<button type="button" class="rv-button rv-primary" aria-disabled=${!form.ready} @click=${(/** @type {Event} */ event) => act(roll, event)}>${form.diceless ? nothing : icon("die")}${roll.label}</button>`
      : nothing;
  const share = html`
    <button type="button" class="rv-icon-button" aria-label="Link e código QR" title="Link e código QR" @click=${(/** @type {Event} */ event) => act({ label: "", share: { kind: "roll" } }, event)}>
      ${icon("code")}
    </button>
    <button type="button" class="rv-icon-button" aria-label="Compartilhar" title="Compartilhar" @click=${() => result && shareText(result.summary)}>
      ${icon("share")}
    </button>
  `;
  return html`
    ${form?.refusal && !again ? refusalView({ message: form.refusal }) : nothing}
    ${form?.preview && !again ? html`<p class="rv-preview">${form.preview}</p>` : nothing}
    ${form?.ask && blockView(form.ask)}
    <div class="rv-footer-row">${result ? travelButton("undo") : nothing}${button}${result ? share : nothing}</div>
  `;
}
