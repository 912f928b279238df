/** The "group" block holds other blocks, bare, under a title or in a fold. */

import { html, nothing } from "lit-html";
import { icon } from "../widgets/icon.js";
import { blocksView } from "./blocks.js";

/** @import { Group } from "../engine/protocol.js" */

/** @param {Group} block */
export function groupView(block) {
  const { title, blocks, fold, layout } = block;
  const inside = html`<div class="rv-blocks" data-layout=${layout ?? nothing}>${blocksView(blocks)}</div>`;
  if (fold)
    return html`<details class="rv-fold"><summary>${icon(block.icon)}<span>${title}</span>${icon("next")}</summary>${inside}</details>`;
  if (title) return html`<section><h2 class="rv-group-title">${title}</h2>${inside}</section>`;
  return inside;
}
