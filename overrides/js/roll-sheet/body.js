/** The roll sheet's body shows a roll before its dice, or paused. */

import { html, nothing } from "lit-html";
import { blocksView } from "../blocks/blocks.js";
import { diceTray } from "../widgets/dice-tray.js";
import { dieShape } from "../widgets/die-shape.js";
import { stepsView } from "../widgets/verdict-and-steps.js";

/** @import { Form, Paused } from "../engine/protocol.js" */

/** A name with more letters than these is set in smaller type. */
const LONG_NAME = 18;

/** @param {Form} form */
export function formTitle({ title, heading }) {
  if (!heading) return title;
  return html`<span class="rv-form-title" ?data-long=${heading.who.length > LONG_NAME}><small>${heading.what}</small> ${heading.who}</span>`;
}

/** @param {Form} form */
export const oddsView = (form) =>
  form.diceless ? nothing : html`<rv-odds .form=${form}></rv-odds>`;

/** @param {Form} form */
export const controlsView = (form) =>
  html`<div class="rv-blocks rv-form" ?data-full=${form.full}>${blocksView(form.blocks)}</div>`;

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
