/** The "group" block holds other blocks, bare, under a title or in a fold. */

import { html, nothing } from "lit-html";
import { fold } from "../widgets/fold.js";
import { blocksView } from "./blocks.js";

/** @import { Group } from "../engine/protocol.js" */

/** @param {Group} block */
export function groupView(block) {
  const { title, blocks, layout } = block;
  const inside = html`<div class="rv-blocks" data-layout=${layout ?? nothing}>${blocksView(blocks)}</div>`;
  if (block.fold) return fold(block.icon, title, inside);
  if (title) return html`<section><h2 class="rv-group-title">${title}</h2>${inside}</section>`;
  return inside;
}
