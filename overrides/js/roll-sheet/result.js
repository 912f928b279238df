/** A finished roll in the roll sheet: its verdict and effects, and its next step under the thumb. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { runAction } from "../actions/run-action.js";
import { blocksView, blockView } from "../blocks/blocks.js";
import { splitThumb } from "../pieces/thumb.js";
import { shareText } from "../share/share-text.js";
import { actionButton } from "../widgets/action-button.js";
import { fold } from "../widgets/fold.js";
import { icon } from "../widgets/icon.js";
import { undoRedoButton } from "../widgets/undo-redo-button.js";
import { stepsView, verdictView } from "../widgets/verdict-and-steps.js";

/** @import { Result } from "../engine/protocol.js" */

/**
 * A roll that leaves nothing to do, as one from the text does, shows its explanation and its form.
 * Any other keeps them one tap away.
 *
 * @param {Result} result
 * @param {unknown} nextRoll The controls that change the roll, to roll it again.
 */
export function resultView(result, nextRoll) {
  const { effects, steps, shows_detail } = result;
  const { body, bar } = splitThumb(result.next);
  const isBusy =
    Boolean(result.draft.actor) && (effects.length > 0 || bar.length > 0 || !shows_detail);
  const folds = isBusy
    ? html`${fold("book", "Ver a conta", stepsView(steps))}${fold("pen", "Mudar e rolar de novo", nextRoll)}`
    : nothing;
  return keyed(
    result.id,
    html`
      ${verdictView(shows_detail ? result : { ...result, detail: "" })}
      ${effects.length > 0 ? html`<div class="rv-blocks rv-effects" data-layout="list" role="group" aria-label="Efeitos">${blocksView(effects)}</div>` : nothing}
      <div class="rv-blocks" data-layout="next">${blocksView(body)}${folds}</div>
      ${isBusy ? nothing : html`${stepsView(steps)}${nextRoll}`}
    `,
  );
}

/**
 * A result's title is who rolled, over what they rolled.
 *
 * @param {Result} result
 */
export function resultTitle({ title }) {
  const [first, ...rest] = title.split(" · ");
  if (rest.length === 0) return title;
  return html`${first}<span class="rv-title-gap"> · </span><small class="rv-subtitle">${rest.join(" · ")}</small>`;
}

/** @param {Result} result */
export const shareButtons = (result) => html`
  <button type="button" class="rv-icon-button" aria-label="Link e código QR" title="Link e código QR" @click=${(/** @type {Event} */ event) => runAction({ label: "", share: { kind: "roll" } }, event)}>
    ${icon("code")}
  </button>
  <button type="button" class="rv-icon-button" aria-label="Compartilhar" title="Compartilhar" @click=${() => shareText(result.summary)}>
    ${icon("share")}
  </button>
`;

/**
 * Undo, "De novo" and the next step. A step that is one button shares their line.
 *
 * @param {Result} result
 */
export function resultFooter({ next, form }) {
  const steps = splitThumb(next).bar.flatMap((thumb) => thumb.blocks);
  const [first] = steps;
  const isOneButton =
    steps.length === 1 && first?.type === "buttons" && !first.label && first.actions.length === 1;
  // A roll that cannot be repeated keeps its button, which then says why.
  const again =
    form && (form.ready || form.refusal)
      ? actionButton({
          label: "De novo",
          roll: form.ready ?? undefined,
          once: form.costly,
          refusal: form.refusal ?? undefined,
          ...(steps.length > 0 ? {} : { style: "primary", icon: "die" }),
        })
      : nothing;
  return html`
    ${isOneButton || steps.length === 0 ? nothing : html`<div class="rv-blocks rv-next-step">${blocksView(steps)}</div>`}
    ${form?.ask && steps.length === 0 ? blockView(form.ask) : nothing}
    <div class="rv-footer-row">
      ${undoRedoButton("undo")}${again}${isOneButton ? first.actions.map((action) => actionButton(action)) : nothing}
    </div>
  `;
}
