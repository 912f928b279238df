/** The "heading" piece titles what follows it, with a note or other blocks at its side. */

import { html, nothing } from "lit-html";
import { blocksView } from "../blocks/blocks.js";
import { hintView } from "../widgets/hint.js";

/** @import { Heading } from "../engine/protocol.js" */

/** @param {Heading} heading */
export const headingView = ({ title, level, note, blocks, below }) => html`
  <div class="rv-heading" data-level=${level} data-wide>
    <div class="rv-heading-words">
      <h2>${title}</h2>${hintView(note)}
      ${below.length > 0 ? html`<div class="rv-blocks" data-layout="line">${blocksView(below)}</div>` : nothing}
    </div>
    ${blocksView(blocks)}
  </div>
`;
