/** Odds as a player reads them: a bar with its words, a histogram, and a ranking. */

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { styleMap } from "lit-html/directives/style-map.js";
import { act } from "../actions.js";
import { blocksView } from "./blocks.js";

/** @import { Answer, Bar, Chances, Chart, Comparison } from "../odds/ask.js" */
/** @import { Draft, Form } from "../protocol.js" */

/** A crowded histogram names only some of its columns, and gives only its peak's chance. */
const LETTERS_ACROSS = 44;
const NARROWEST = 3.5;

/** @param {number} part From 0 to 1. */
const sized = (part) => styleMap({ "--rv-part": part.toFixed(4) });

/**
 * @param {Form} form
 * @param {Chances | undefined} chances
 * @param {string | undefined} goal
 * @param {boolean} waiting
 */
export function headline(form, chances, goal, waiting) {
  if (form.ask) return goal ? `Nos botões: chance de ${goal}` : "Chances";
  if (!chances) return waiting ? "Chances…" : "Sem cálculo de chances aqui";
  if (chances.goal) return html`<b>${chances.goal.percent}</b> de ${chances.goal.name}`;
  return html`<b>${chances.chart.note || "Chances"}</b>`;
}

/** @param {Chart} chart */
export const chartView = ({ kind, bars }) =>
  kind === "histogram" ? histogramView(bars) : outcomesView(bars);

/** @param {Bar[]} bars */
const outcomesView = (bars) => html`
  <div class="rv-odds-bar" aria-hidden="true">
    ${bars.map(({ tone, chance }) => html`<i data-tone=${tone} style=${sized(chance)}></i>`)}
  </div>
  <ul class="rv-odds-words">
    ${bars.map(({ tone, label, percent }) => html`<li data-tone=${tone}><b>${percent}</b> ${label}</li>`)}
  </ul>
`;

/** @param {Bar[]} bars */
function histogramView(bars) {
  const top = Math.max(...bars.map((bar) => bar.chance));
  const peak = bars.findIndex((bar) => bar.chance === top);
  const names = bars.map(({ label }) => label.replace(" a ", "–").replace(" ou mais", "+"));
  const widest = Math.max(NARROWEST, ...names.map((name) => name.length));
  const every = Math.ceil((bars.length * widest) / LETTERS_ACROSS);
  /** @type {(bar: Bar, at: number) => unknown} */
  const column = ({ label, chance, percent }, at) => {
    const named = at % every === peak % every;
    return html`
      <li aria-label="${label}: ${percent}" title="${label}: ${percent}">
        <i style=${sized(chance / top)}><small>${every === 1 || at === peak ? percent : ""}</small></i>
        <b>${named ? names[at] : ""}</b>
      </li>
    `;
  };
  return html`<ol class="rv-histogram" aria-label="Chance de cada total">${bars.map(column)}</ol>`;
}

/**
 * The rows keep their room but stay hidden until all are priced, so none moves under a thumb.
 *
 * @param {Comparison} comparison
 * @param {(draft: Draft) => Answer | undefined} oddsOf
 */
export function comparisonView({ rows, blocks }, oddsOf) {
  const ready = rows.every((row) => oddsOf(row.draft));
  const ranked = rows
    .map((row) => ({ ...row, odds: oddsOf(row.draft)?.odds }))
    .sort((a, b) => (b.odds?.goal?.chance ?? -1) - (a.odds?.goal?.chance ?? -1));
  /** @param {(typeof ranked)[number]} row */
  const rowView = ({ label, cost, draft, selected, odds }) => html`
    <li>
      <button type="button" aria-pressed=${selected} style=${sized(odds?.goal?.chance ?? 0)} @click=${(/** @type {Event} */ event) => act({ label, form: draft }, event)}>
        <b>${odds?.supposed ? "≈" : ""}${odds?.goal?.percent ?? "—"}</b>
        <span>${label} <small>${cost}${odds?.risk ? ` · ${odds.risk}` : nothing}</small></span>
      </button>
    </li>
  `;
  return html`
    <div class="rv-comparison">
      <span class="rv-label">${ready ? "Chance de ferir, já contando a jogada de espírito" : "Calculando…"}</span>
      <ol aria-label="Manobras, da maior chance de ferir para a menor" ?data-waiting=${!ready}>
        ${repeat(ranked, (row) => row.label, rowView)}
      </ol>
      <div class="rv-blocks">${blocksView(blocks)}</div>
    </div>
  `;
}
