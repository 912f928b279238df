/** The comparison ranks several ways to make a roll by their chance to reach its goal. */

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { runAction } from "../actions/run-action.js";
import { blocksView } from "../blocks/blocks.js";
import { barSize } from "./charts.js";

/** @import { Comparison, Draft, Reply } from "../engine/protocol.js" */

/**
 * The rows keep their room but stay hidden until all have their odds, so none moves under a thumb.
 *
 * @param {Comparison} comparison
 * @param {(draft: Draft) => Reply | undefined} oddsOf
 */
export function comparisonView({ caption, name, rows, blocks }, oddsOf) {
  const ready = rows.every((row) => oddsOf(row.draft));
  const ranked = rows
    .map((row, key) => ({ ...row, key, odds: oddsOf(row.draft)?.odds }))
    .sort((a, b) => (b.odds?.goal?.chance ?? -1) - (a.odds?.goal?.chance ?? -1));
  /** @param {(typeof ranked)[number]} row */
  const rowView = ({ label, cost, draft, selected, odds }) => html`
    <li>
      <button type="button" aria-pressed=${selected} style=${barSize(odds?.goal?.chance ?? 0)} @click=${(/** @type {Event} */ event) => runAction({ label, form: draft }, event)}>
        <b>${odds?.supposed ? "≈" : ""}${odds?.goal?.percent ?? "—"}</b>
        <span>${label} <small>${cost}${odds?.risk ? ` · ${odds.risk}` : nothing}</small></span>
      </button>
    </li>
  `;
  return html`
    <div class="rv-comparison">
      <span class="rv-label">${ready ? caption : "Calculando…"}</span>
      <ol aria-label=${name} ?data-waiting=${!ready}>
        ${repeat(ranked, (row) => row.key, rowView)}
      </ol>
      <div class="rv-blocks">${blocksView(blocks)}</div>
    </div>
  `;
}
