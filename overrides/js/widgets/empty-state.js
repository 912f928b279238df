/** What a screen shows while it has nothing to list. */

import { html } from "lit-html";
import { icon } from "./icon.js";

/** @import { Icon } from "../engine/protocol.js" */

/** @type {(drawing: Icon, title: string, words: string) => unknown} */
export const emptyState = (drawing, title, words) => html`
  <div class="rv-empty">
    <span class="rv-medal">${icon(drawing)}</span>
    <b>${title}</b> <span>${words}</span>
  </div>
`;
