/**
 * The "row" block is one creature's line on the Mesa. Its name opens the creature, and its defences
 * are a second button where Python offers it as a target.
 */

import { html, nothing } from "lit-html";
import { runAction } from "../actions/run-action.js";
import { figureView } from "../pieces/figures.js";
import { shieldView } from "../pieces/shield.js";
import { tagView } from "../pieces/tag.js";
import { tokenView } from "../pieces/token.js";
import { icon } from "../widgets/icon.js";
import { blocksView } from "./blocks.js";

/** @import { Row, RowHead } from "../engine/protocol.js" */

/** @param {Row} row */
function defencesView({ shield, figure, target }) {
  const numbers = html`${shieldView(shield)}${figureView(figure)}`;
  if (!target) return html`<span class="rv-row-defences">${numbers}</span>`;
  return html`
    <button type="button" class="rv-row-defences" title=${target.name ?? nothing} @click=${(/** @type {Event} */ event) => runAction(target, event)}>
      <span class="rv-row-aim" role="img" aria-label=${target.name ?? target.label}>${icon(target.icon)}</span>${numbers}
    </button>
  `;
}

/** @param {Row} row */
export function rowView(row) {
  const { title, badge, token, beside, blocks, current, open } = row;
  return html`
    <div class="rv-row" ?data-fallen=${token.fallen} aria-current=${current ? "true" : nothing} role="group" aria-label=${title}>
      <button type="button" class="rv-row-open" @click=${(/** @type {Event} */ event) => runAction(open, event)}>
        <span class="rv-row-badge">${badge}</span>
        ${tokenView(token)}
        <span class="rv-row-words">
          <span><b>${title}</b> ${beside.map(tagView)}</span>
          <span>${blocksView(blocks)}</span>
        </span>
      </button>
      ${defencesView(row)}
    </div>
  `;
}

/**
 * Screen readers skip the names of the columns, since each number in a row says its own.
 *
 * @param {RowHead} head
 */
export const rowHeadView = ({ label, columns }) => html`
  <div class="rv-row-head" aria-hidden="true">
    <span>${label}</span>${columns.map((name) => html`<span>${name}</span>`)}
  </div>
`;
