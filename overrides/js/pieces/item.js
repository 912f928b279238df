/** The "item" piece is a line of a list, such as a weapon or one effect of a roll. */

import { html, nothing } from "lit-html";
import { blocksView } from "../blocks/blocks.js";
import { hintView } from "../widgets/hint.js";
import { icon } from "../widgets/icon.js";
import { tokenView } from "./token.js";

/** @import { Item } from "../engine/protocol.js" */

/** @param {Item} item */
function leadView(item) {
  if (item.token) return tokenView(item.token);
  if (item.colour)
    return html`<span class="rv-medal" data-colour=${item.colour}>${icon(item.icon)}</span>`;
  return icon(item.icon);
}

/** @param {Item} item */
export const itemView = (item) => html`
  <div class="rv-item" data-wide role=${item.blocks.length > 0 ? "group" : nothing} aria-label=${item.blocks.length > 0 ? item.title : nothing}>
    ${leadView(item)}
    <span class="rv-item-words">${item.title} ${hintView(item.detail)}</span>
    ${blocksView(item.blocks)}
  </div>
`;
