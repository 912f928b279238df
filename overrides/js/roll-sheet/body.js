/** The roll sheet's body shows a roll before its dice, paused, or finished. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { blocksView } from "../blocks/blocks.js";
import { diceTray } from "../widgets/dice-tray.js";
import { dieShape } from "../widgets/die-shape.js";
import { stepsView, verdictView } from "../widgets/verdict-and-steps.js";

/** @import { Form, Paused, Result } from "../engine/protocol.js" */

/** @param {Form} form */
export const oddsView = (form) =>
  form.diceless ? nothing : html`<rv-odds .form=${form}></rv-odds>`;

/** @param {Form} form */
export const controlsView = (form) =>
  html`<div class="rv-blocks rv-form" ?data-full=${form.full}>${blocksView(form.blocks)}</div>`;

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

/**
 * The physical die whose face the roll waits for, if it waits for one.
 *
 * @param {Paused["ask"]} ask
 */
function wantedDie(ask) {
  const sides = ask?.actions[0]?.sides;
  return sides ? html`<div class="rv-wanted-die">${dieShape(sides, "?")}</div>` : nothing;
}

/** @param {Paused} paused */
export const pausedView = ({ steps, dice, prompt, ask, notice }) => html`
  <div class="rv-verdict" data-tone="plain" data-paused>
    ${diceTray([...steps.flatMap((step) => step.dice), ...dice])}
    ${wantedDie(ask)}
    <p class="rv-verdict-detail" aria-live="polite">${prompt}</p>
  </div>
  ${notice.length > 0 ? html`<div class="rv-blocks">${blocksView(notice)}</div>` : nothing}
  ${steps.length > 0 ? stepsView(steps) : nothing}
`;
