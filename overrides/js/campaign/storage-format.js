/**
 * The keys and the records under which the database holds a campaign, its undo snapshots, its
 * waiting taps and its history.
 */

/** @import { Reply, Save, Views } from "../engine/protocol.js" */
/** @import { Entries } from "./database.js" */
/** @import { LivePlace } from "./live-entries.js" */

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
 * @property {number[]} [privateSteps] The steps whose names tell of a secret.
 * @property {Record<number, string>} [changeIds] The id that each step's lines of history carry, by
 *   the step's place in the ring of snapshots.
 * @property {string} merge The run of typing whose next change joins the latest step.
 * @property {{ engine?: number, early?: number }} [replayed] The ids that the engine and the page
 *   gave to the latest first tap.
 * @property {number} lines How many lines the history has ever had.
 * @property {{ at: number, revision: number }} backup The latest backup.
 * @property {string} [token] A random text that tells this campaign from a later one with the same
 *   id. The first release wrote none.
 * @property {LivePlace} [live] This device's place at the campaign's live table.
 * @property {number} [importedAt]
 * @property {string} [playedAt] The time of the latest change. The first release wrote none.
 * @property {[key: string, reply: Reply][]} [outcomes] What came of the latest waiting taps, for
 *   the tab that made them.
 */

export const MAX_UNDO_STEPS = 50;

export const FIRST_ID = "1";
export const ACTIVE_ID_KEY = "active";
/** The stand-in that is open on purpose, and not because a tab of the first release made it. */
export const STAND_IN_KEY = "stand-in";
export const CAMPAIGN_PREFIX = "campaign/";

/** @param {string} id */
export const recordKey = (id) => `${CAMPAIGN_PREFIX}${id}`;
/** @param {string} id The campaign that a player deleted, and that no tab may write back. */
export const deletedKey = (id) => `deleted/${id}`;
/** @param {number} step */
export const placeInRing = (step) => step % (MAX_UNDO_STEPS + 1);
/** @type {(id: string, step: number) => string} */
export const snapshotKey = (id, step) => `undo/${id}/${placeInRing(step)}`;
/** @type {(record: CampaignRecord, step: number) => string | undefined} */
export const changeIdOf = (record, step) => record.changeIds?.[placeInRing(step)];
/** @param {string} id The prefixes of all that a campaign has besides its record. */
export const prefixesOf = (id) =>
  ["undo", "waiting", "early", "history", "live"].map((folder) => `${folder}/${id}/`);

export const randomToken = () => Math.random().toString(36).slice(2, 10);

/** A new campaign's id, which sorts after those of older campaigns. */
export const newCampaignId = () => `${Date.now()}-${randomToken()}`;

/**
 * A stand-in is the campaign that replaces an unreadable one. Its id is that one's, with a "+".
 *
 * @param {string} id
 */
export const isStandIn = (id) => id.endsWith("+");

/**
 * @param {string} id
 * @returns {Entries} The entries that open a campaign in every tab.
 */
export const openingEntries = (id) => [
  [ACTIVE_ID_KEY, id],
  [STAND_IN_KEY, isStandIn(id) ? id : undefined],
];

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
