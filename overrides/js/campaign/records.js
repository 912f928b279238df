/** How a campaign, its undo snapshots and its history are laid out in the database. */

import { database } from "./database.js";

/** @import { Line, Views } from "../protocol.js" */
/** @import { Entries } from "./database.js" */

/**
 * @typedef {object} CampaignRecord
 * @property {number} revision Counts the writes.
 * @property {object} [save] The engine's document, which only the engine reads.
 * @property {Views} [views] As last drawn, to show before the engine starts.
 * @property {number} layout The version of `views`.
 * @property {number} step The place of `save` among the undo snapshots.
 * @property {string[]} undo What each step back would undo, the nearest last.
 * @property {string[]} redo
 * @property {string} merge Names the text field whose next change joins the latest step.
 * @property {{ engine?: number, early?: number }} [replayed] The two ids of the latest early roll.
 * @property {number} lines How many lines the history has ever had.
 * @property {{ at: number, revision: number }} backup The latest export.
 */

export const UNDO_STEPS = 50;
export const HISTORY_LINES = 5000;

/** Raise it when the shapes in protocol.js change, so that older saved views are not drawn. */
export const LAYOUT = 1;

export const ACTIVE = "active";
export const CAMPAIGNS = "campaign/";

/** @param {string} id */
export const recordKey = (id) => `${CAMPAIGNS}${id}`;
/** @type {(id: string, step: number) => string} */
export const snapshotKey = (id, step) => `undo/${id}/${step % (UNDO_STEPS + 1)}`;
/** @param {string} id Under it wait the rolls that were answered from reply tables. */
export const earlyKey = (id) => `early/${id}/`;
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
 * The entries that append to a history and drop its oldest lines.
 *
 * @param {string} id
 * @param {number} count The lines that it has had so far.
 * @param {Line[]} lines
 * @returns {Entries}
 */
export function appending(id, count, lines) {
  /** @type {Entries} */
  const entries = [];
  for (const [at, line] of lines.entries()) {
    entries.push([lineKey(id, count + at), line]);
    if (count + at >= HISTORY_LINES)
      entries.push([lineKey(id, count + at - HISTORY_LINES), undefined]);
  }
  return entries;
}

/**
 * @param {string} id
 * @returns {Promise<Line[]>} Oldest first.
 */
export const readHistory = async (id) =>
  (await database.list(`history/${id}/`)).map(([, line]) => /** @type {Line} */ (line));

/**
 * The entries that delete all there is of a campaign.
 *
 * @param {string} id
 * @returns {Promise<Entries>}
 */
export async function erasing(id) {
  const rest = await Promise.all([
    database.list(`undo/${id}/`),
    database.list(earlyKey(id)),
    database.list(`history/${id}/`),
  ]);
  return [recordKey(id), ...rest.flat().map(([key]) => key)].map((key) => [key, undefined]);
}
