/** Reads a history from its newest line back, and says which evening each line belongs to. */

import { LINES_PER_READ, readHistory } from "../campaign/history-lines.js";

/** @import { HistoryLine } from "../engine/protocol.js" */

/** @typedef {HistoryLine & { waits?: boolean }} Line `waits` marks a tap that is yet to be played. */

/**
 * @typedef {object} Evening
 * @property {number} place How many evenings came after it.
 * @property {number} day The time of its oldest line so far, set back so that the small hours have
 *   the day before's date. It is NaN for imported lines whose time is any text.
 */

/** @typedef {{ line: Line, number: number, evening: Evening, isUndone: boolean }} Entry */

const HOUR_MS = 60 * 60 * 1000;
/** A table's day ends at six in the morning, unless play goes on without a break this long. */
const DAY_ENDS_MS = 6 * HOUR_MS;
const BREAK_MS = 3 * HOUR_MS;
/** A long walk through lines that are in memory stops this often, to let taps and keys through. */
const MAX_BUSY_MS = 30;

/** @type {(one: number, other: number) => boolean} */
function isSameEvening(one, other) {
  if (Math.abs(one - other) < BREAK_MS) return true;
  return new Date(one).toDateString() === new Date(other).toDateString();
}

/**
 * Calls `visit` with each entry, newest first, until it returns false. Rejects if a read fails.
 *
 * @param {{ id: string, count: number, waiting: Line[] }} history
 * @param {(entry: Entry) => boolean} visit
 */
export async function walkBack({ id, count, waiting }, visit) {
  /** @type {Map<string | undefined, boolean>} Whether each change is undone, by its latest news. */
  const undone = new Map();
  /** @type {Evening | undefined} */
  let evening;
  let number = count + waiting.length;
  let lines = waiting;
  let busySince = performance.now();
  for (let end = count; ; end -= LINES_PER_READ) {
    for (const line of [...lines].reverse()) {
      const day = Date.parse(line.at) - DAY_ENDS_MS;
      if (!evening || !isSameEvening(evening.day, day)) {
        evening = { place: evening ? evening.place + 1 : 0, day };
      }
      evening.day = day;
      const named = line.undoes ?? line.redoes;
      if (named && !undone.has(named)) undone.set(named, named === line.undoes);
      const isUndone = undone.get(line.change) ?? false;
      if (!visit({ line, number: --number, evening, isUndone })) return;
    }
    if (end <= 0) return;
    if (performance.now() - busySince > MAX_BUSY_MS) {
      await new Promise((resume) => setTimeout(resume));
      busySince = performance.now();
    }
    lines = await readHistory(id, end - LINES_PER_READ, end);
  }
}

/** @param {Evening} evening Its name, as in "sábado, 26 de dezembro", with the year if it is another. */
export function eveningName({ day }) {
  if (Number.isNaN(day)) return "sem data";
  const date = new Date(day);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString("pt-BR", { weekday: "long", day: "numeric", month: "long", year });
}
