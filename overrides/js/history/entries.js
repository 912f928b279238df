/** Draws one evening's entries, with each run of routine ones folded. */

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { isPrivate } from "../campaign/history-lines.js";
import { copyText } from "../share/share-text.js";
import { fold } from "../widgets/fold.js";
import { icon } from "../widgets/icon.js";

/** @import { Entry } from "./evenings.js" */

/** A fold takes the room of a line, so a lone routine line is better left in sight. */
const MIN_FOLDED = 2;
const HOUR_FORMAT = new Intl.DateTimeFormat("pt-BR", { timeStyle: "short" });

/** @type {(at: string, format: Intl.DateTimeFormat) => string} An imported time may be any text. */
export const formatTime = (at, format) =>
  Number.isNaN(Date.parse(at)) ? at : format.format(new Date(at));

/** @param {Entry} entry */
function remarkOn({ line, isUndone }) {
  if (line.waits) return " · à espera do rolador";
  if (isUndone) return " · não vale mais";
  return line.private ? " · só você vê" : "";
}

/** @param {string} text */
const copyButton = (text) =>
  html`<button type="button" class="rv-icon-button" aria-label="Copiar a linha" title="Copiar a linha" @click=${() => copyText(text)}>${icon("copy")}</button>`;

/** @param {Entry} entry */
function entryView(entry) {
  const { line, isUndone } = entry;
  const isNotable = Boolean(line.events?.length) && !isUndone;
  return html`
    <li data-kind=${line.kind ?? nothing} ?data-notable=${isNotable} ?data-undone=${isUndone}>
      ${isPrivate(line) ? nothing : copyButton(line.text)}
      <time>${isNotable ? icon("star") : nothing}${formatTime(line.at, HOUR_FORMAT)}${remarkOn(entry)}</time> <span>${line.text}</span>
    </li>
  `;
}

/** @param {Entry} entry */
const isRoutine = ({ line }) => line.kind === "routine";

/** @param {Entry[]} entries */
const listView = (entries) => html`<ol reversed>${entries.map(entryView)}</ol>`;

/** @param {Entry[]} run */
function runView(run) {
  if (!isRoutine(run[0]) || run.length < MIN_FOLDED) return listView(run);
  return fold(null, `${run.length} linhas de rotina`, listView(run));
}

/**
 * @param {Entry[]} entries Newest first.
 * @param {boolean} folds
 */
export function entriesView(entries, folds) {
  if (!folds) return listView(entries);
  /** @type {Entry[][]} */
  const runs = [];
  for (const entry of entries) {
    const run = runs.at(-1);
    if (run && isRoutine(run[0]) === isRoutine(entry)) run.push(entry);
    else runs.push([entry]);
  }
  // A run is known by its oldest line, so that an open fold stays open as new lines arrive.
  return repeat(runs, (run) => run[run.length - 1].number, runView);
}
