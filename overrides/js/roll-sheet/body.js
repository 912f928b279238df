/** The roll sheet's body shows a roll before its dice, or paused. */

import { html, nothing } from "lit-html";
import { blocksView } from "../blocks/blocks.js";
import { diceTray } from "../widgets/dice-tray.js";
import { stepsView } from "../widgets/verdict-and-steps.js";

/** @import { Form, Paused } from "../engine/protocol.js" */

/** @param {Form} form */
export const controlsView = (form) => html`
  ${form.diceless ? nothing : html`<rv-odds .form=${form}></rv-odds>`}
  <div class="rv-blocks">${blocksView(form.blocks)}</div>
`;

/** @param {Paused} paused */
export const pausedView = ({ steps, dice, prompt, notice }) => html`
  <div class="rv-verdict" data-tone="plain" data-paused>
    ${diceTray([...steps.flatMap((step) => step.dice), ...dice])}
    <p class="rv-verdict-detail" aria-live="polite">${prompt}</p>
  </div>
  ${notice.length > 0 ? html`<div class="rv-blocks">${blocksView(notice)}</div>` : nothing}
  ${steps.length > 0 ? stepsView(steps) : nothing}
`;
