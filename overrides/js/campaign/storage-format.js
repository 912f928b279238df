/**
 * The keys and the records under which the database holds a campaign, its undo snapshots and its
 * history.
 */

import { database } from "./database.js";

/** @import { HistoryLine, Save, Views } from "../engine/protocol.js" */
/** @import { Entries } from "./database.js" */

/**
 * @typedef {object} CampaignRecord
 * @property {number} revision The number of writes so far.
 * @property {Save} [save] The engine's document, which only the engine reads.
 * @property {unknown} [views] The latest views, to show before the engine starts. Read them through
 *   `storedViews`.
 * @property {unknown} layout The `LAYOUT` of the release that stored `views`.
 * @property {number} step The place of `save` among the undo snapshots.
 * @property {string[]} undo What each step back would undo, the nearest last.
 * @property {string[]} redo
 * @property {string} merge The text field whose next change joins the latest step.
 * @property {{ engine?: number, early?: number }} [replayed] The ids that the engine and the page
 *   gave to the latest first tap.
 * @property {number} lines How many lines the history has ever had.
 * @property {{ at: number, revision: number }} backup The latest export.
 */

export const MAX_UNDO_STEPS = 50;
export const MAX_HISTORY_LINES = 5000;

export const ACTIVE_ID_KEY = "active";
export const CAMPAIGN_PREFIX = "campaign/";

/** @param {string} id */
export const recordKey = (id) => `${CAMPAIGN_PREFIX}${id}`;
/** @type {(id: string, step: number) => string} */
export const snapshotKey = (id, step) => `undo/${id}/${step % (MAX_UNDO_STEPS + 1)}`;
/** @param {string} id The campaign whose unplayed first taps are stored under this prefix. */
export const firstTapPrefix = (id) => `early/${id}/`;
/** @type {(id: string, line: number) => string} */
const lineKey = (id, line) => `history/${id}/${String(line).padStart(10, "0")}`;

/** @returns {CampaignRecord} */
export const emptyRecord = () => ({
  revision: 0,
  layout: LAYOUT,
  step: 0,
  undo: [],
  redo: [],
  merge: "",
  lines: 0,
  backup: { at: 0, revision: 0 },
});

/**
 * @param {any} value
 * @returns {value is CampaignRecord}
 */
export const isRecord = (value) =>
  [value?.revision, value?.step, value?.lines, value?.backup?.at].every(Number.isInteger) &&
  [value.undo, value.redo].every(Array.isArray) &&
  value.save !== undefined;

/**
 * A record's views, or null if they are damaged or of another layout. Another release's views may
 * have other shapes, and buttons whose commands this engine does not know.
 *
 * @param {CampaignRecord} record
 */
export function storedViews(record) {
  const views = /** @type {Views | undefined} */ (record.views);
  if (record.layout !== LAYOUT || !views?.panels) return null;
  return views;
}

/**
 * The entries that append to a history and drop its oldest lines.
 *
 * @param {string} id
 * @param {number} count How many lines the history has had so far.
 * @param {HistoryLine[]} lines
 * @returns {Entries}
 */
export function historyEntries(id, count, lines) {
  /** @type {Entries} */
  const entries = [];
  for (const [at, line] of lines.entries()) {
    entries.push([lineKey(id, count + at), line]);
    if (count + at >= MAX_HISTORY_LINES)
      entries.push([lineKey(id, count + at - MAX_HISTORY_LINES), undefined]);
  }
  return entries;
}

/**
 * @param {string} id
 * @returns {Promise<HistoryLine[]>} The campaign's history, oldest line first.
 */
export const readHistory = async (id) =>
  (await database.list(`history/${id}/`)).map(([, line]) => /** @type {HistoryLine} */ (line));

/**
 * The entries that delete all there is of a campaign.
 *
 * @param {string} id
 * @returns {Promise<Entries>}
 */
export async function deletionEntries(id) {
  const rest = await Promise.all([
    database.list(`undo/${id}/`),
    database.list(firstTapPrefix(id)),
    database.list(`history/${id}/`),
  ]);
  return [recordKey(id), ...rest.flat().map(([key]) => key)].map((key) => [key, undefined]);
}
