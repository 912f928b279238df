/** What the database holds of a campaign that is at a live table. No backup has any of it. */

/** @import { HistoryLine, Outgoing, Redoable } from "../engine/protocol.js" */
/** @import { Entries, Reader } from "./database.js" */

/**
 * @typedef {object} LivePlace This device's place at a table, which the campaign's record holds.
 * @property {string} secret
 * @property {string[]} relays
 * @property {string} signingKey
 * @property {string} name What the others call this device's owner.
 * @property {number} count How many changes this device has made at the table.
 * @property {number} lastShared The count of the latest change that the others must get.
 */

/** @param {string} id The campaign whose `LiveMemory` this key holds. */
export const memoryKey = (id) => `live/${id}/memory`;
/** @param {string} id The campaign whose save from before the table opened this key holds. */
export const earlierSaveKey = (id) => `live/${id}/earlier`;
/** @param {string} id The campaign whose latest date of publication this key holds. */
export const lastDateKey = (id) => `live/${id}/date`;
/** @type {(id: string, count: number) => string} */
export const outboxKey = (id, count) => `live/${id}/outbox/${String(count).padStart(10, "0")}`;

/**
 * Numbers a change. The place and the entry are written with the save, in one transaction.
 *
 * @param {string} id
 * @param {LivePlace} place
 * @param {Redoable & { at: string, label: string, lines: HistoryLine[] }} change
 * @returns {[LivePlace, Entries]}
 */
export function withOutgoing(id, place, change) {
  const count = place.count + 1;
  const lastShared = change.is_shared ? count : place.lastShared;
  return [{ ...place, count, lastShared }, [[outboxKey(id, count), { ...change, count }]]];
}

/**
 * This device's changes after a count. If none of them is shared, no head can need them.
 *
 * @param {Reader} reader
 * @param {string} id
 * @param {LivePlace} place
 * @param {number} after
 * @returns {Promise<Outgoing[]>}
 */
export async function readOutbox(reader, id, { count, lastShared }, after) {
  if (lastShared <= after) return [];
  const keys = Array.from({ length: count - after }, (_, at) => outboxKey(id, after + 1 + at));
  const found = await Promise.all(keys.map(reader.get));
  return /** @type {Outgoing[]} */ (found.filter(Boolean));
}
