/** The headline and the charts of the odds: a bar of outcomes, a histogram, or a table's rows. */

import { html, nothing } from "lit-html";
import { styleMap } from "lit-html/directives/style-map.js";

/** @import { Bar, Chances, Chart, Goal } from "../engine/protocol.js" */

/** A crowded histogram names only some of its columns, and gives only its peak's chance. */
const LETTERS_ACROSS = 44;
const MIN_COLUMN_LETTERS = 3.5;

/** @param {number} part The share of its room that a bar fills, from 0 to 1. */
const barSize = (part) => styleMap({ "--rv-part": part.toFixed(4) });

/**
 * The chance of the goal, as before → after once the player's choices have changed it.
 *
 * @param {Goal} goal
 * @param {Goal | null | undefined} before
 */
function goalView(goal, before) {
  const hasChanged = before?.name === goal.name && before.percent !== goal.percent;
  const from = hasChanged
    ? html`<span class="rv-odds-before">${before.percent} → </span>`
    : nothing;
  return html`${from}<b>${goal.percent}</b> de ${goal.name}`;
}

/**
 * @param {Chances | undefined} chances
 * @param {Goal | null | undefined} before
 * @param {boolean} waiting
 */
export function headline(chances, before, waiting) {
  if (!chances) return waiting ? "Chances…" : "Sem cálculo de chances aqui";
  if (chances.goal) return goalView(chances.goal, before);
  return html`<b>${chances.chart.note || "Chances"}</b>`;
}

/** @param {Chart} chart */
export function chartView({ kind, bars }) {
  if (kind === "rows") return rowsView(bars);
  return kind === "histogram" ? histogramView(bars) : outcomesView(bars);
}

/** @param {Bar[]} bars */
const rowsView = (bars) => html`
  <ol class="rv-odds-rows" tabindex="0" aria-label="Chance de cada linha">
    ${bars.map(({ short_label, label, chance, percent }) => html`<li style=${barSize(chance)}><small>${short_label}</small> <span>${label}</span> <b>${percent}</b></li>`)}
  </ol>
`;

/** @param {Bar[]} bars */
const outcomesView = (bars) => html`
  <div class="rv-odds-bar" aria-hidden="true">
    ${bars.map(({ tone, chance }) => html`<i data-tone=${tone} style=${barSize(chance)}></i>`)}
  </div>
  <ul class="rv-odds-words">
    ${bars.map(({ tone, label, percent }) => html`<li data-tone=${tone}><b>${percent}</b> ${label}</li>`)}
  </ul>
`;

/** @param {Bar[]} bars */
function histogramView(bars) {
  const top = Math.max(...bars.map((bar) => bar.chance));
  const peak = bars.findIndex((bar) => bar.chance === top);
  const names = bars.map((bar) => bar.short_label);
  const widest = Math.max(MIN_COLUMN_LETTERS, ...names.map((name) => name.length));
  const labelEvery = Math.ceil((bars.length * widest) / LETTERS_ACROSS);
  /** @type {(bar: Bar, at: number) => unknown} */
  const column = ({ label, chance, percent }, at) => {
    const named = at % labelEvery === peak % labelEvery;
    return html`
      <li aria-label="${label}: ${percent}" title="${label}: ${percent}">
        <i style=${barSize(chance / top)}><small>${labelEvery === 1 || at === peak ? percent : ""}</small></i>
        <b>${named ? names[at] : ""}</b>
      </li>
    `;
  };
  return html`<ol class="rv-histogram" aria-label="Chance de cada total">${bars.map(column)}</ol>`;
}
