/**
 * A campaign's history is one entry for each line. A line never changes, so the page reads each
 * line from the disk only once.
 */

import { database } from "./database.js";

/** @import { HistoryLine } from "../engine/protocol.js" */
/** @import { Entries, Reader } from "./database.js" */

/** The start of the line about a waiting tap that the engine refused. */
export const NOT_DONE = "Não foi feito";

/** A short read lets a tap's write through before the next read. */
export const LINES_PER_READ = 500;

/** @type {(id: string, line: number) => string} */
const lineKey = (id, line) => `history/${id}/${String(line).padStart(10, "0")}`;

/**
 * Whether a line must stay out of what is copied for others. The page cannot tell whether a refused
 * tap names a secret.
 *
 * @param {HistoryLine} line
 */
export const isPrivate = (line) => Boolean(line.private) || line.text.startsWith(NOT_DONE);

/**
 * The entries that append to a history.
 *
 * @param {string} id
 * @param {number} count How many lines the history has had so far.
 * @param {HistoryLine[]} lines
 * @returns {Entries}
 */
export const historyEntries = (id, count, lines) =>
  lines.map((line, at) => [lineKey(id, count + at), line]);

/**
 * The lines from `start` up to `end`, oldest first. The promise rejects if they cannot be read.
 *
 * @param {string} id
 * @param {number} start
 * @param {number} end
 * @param {Reader} [reader] The reader of a transaction that is under way.
 * @returns {Promise<HistoryLine[]>}
 */
export async function readHistory(id, start, end, reader) {
  const keys = [];
  for (let line = Math.max(start, 0); line < end; line++) keys.push(lineKey(id, line));
  const unknown = keys.filter((key) => database.recall(key) === undefined);
  /** @param {Reader} from */
  const fetch = (from) => from.remember(unknown[0], unknown[unknown.length - 1]);
  if (unknown.length > 0) await (reader ? fetch(reader) : database.read(fetch));
  // The first release dropped the oldest lines of a long history.
  return /** @type {HistoryLine[]} */ (keys.map((key) => database.recall(key)).filter(Boolean));
}

/** @type {Map<string, number>} How many of each campaign's lines `rememberHistory` has taken on. */
const remembered = new Map();

/**
 * Reads a history into memory, newest lines first, so that it outlives a wipe of the storage.
 *
 * @param {string} id
 * @param {number} count How many lines the history has had.
 */
export async function rememberHistory(id, count) {
  const start = remembered.get(id) ?? 0;
  remembered.set(id, count);
  try {
    for (let end = count; end > start; end -= LINES_PER_READ) {
      await readHistory(id, Math.max(start, end - LINES_PER_READ), end);
    }
  } catch {
    remembered.set(id, start);
  }
}
