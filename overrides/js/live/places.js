/** Opening, joining and leaving a live table, and the other changes to this device's place at it. */

import { addCampaign, openCampaign } from "../campaign/all-campaigns.js";
import { database } from "../campaign/database.js";
import { earlierSaveKey, memoryKey } from "../campaign/live-entries.js";
import { writeAndTell } from "../campaign/other-tabs.js";
import {
  CAMPAIGN_PREFIX,
  emptyRecord,
  isRecord,
  newCampaignId,
  openingEntries,
  randomToken,
  recordKey,
} from "../campaign/storage-format.js";
import { store } from "../campaign/store.js";
import { engine } from "../engine/client.js";
import { loadTransport } from "../site/on-demand.js";

/** @import { Entries } from "../campaign/database.js" */
/** @import { LivePlace } from "../campaign/live-entries.js" */
/** @import { CampaignRecord } from "../campaign/storage-format.js" */
/** @import { Reply, Save } from "../engine/protocol.js" */

/** @typedef {{ secret: string, relays: string[] }} Invitation */
/** @typedef {{ changes?: Partial<CampaignRecord>, entries?: Entries, reply?: Reply }} Rewrite */

/** An undo step from one side of opening or leaving would bring the other side's seat back. */
const NO_UNDO = { undo: [], redo: [], merge: "" };

const newPhoneId = () => crypto.randomUUID().slice(-12);

/**
 * @param {Invitation} invitation
 * @returns {Promise<LivePlace>}
 */
async function newPlace({ secret, relays }) {
  const signingKey = (await loadTransport()).newSigningKey();
  return { secret, relays, signingKey, name: "", count: 0, lastShared: 0 };
}

/**
 * Changes the open campaign's record, after the taps before this, and again if another tab wrote.
 *
 * @param {(id: string, record: CampaignRecord) => Promise<Rewrite>} rewrite
 * @returns {Promise<Reply>}
 */
async function rewriteRecord(rewrite) {
  await store.query({ op: "view" });
  return store.enqueue(async () => {
    for (;;) {
      await store.read();
      const { id, record } = store;
      const { changes, entries = [], reply = {} } = await rewrite(id, record);
      if (!changes) return reply;
      const drawn = reply.save ? { save: reply.save, views: reply.views, layout: LAYOUT } : {};
      const token = record.token ?? randomToken();
      const changed = { ...record, ...drawn, ...changes, token, revision: record.revision + 1 };
      const guard = { key: recordKey(id), revision: record.revision };
      if (!(await writeAndTell([[recordKey(id), changed], ...entries], guard))) continue;
      await store.read();
      return reply;
    }
  });
}

/** @param {string[]} relays Makes the open campaign a live table on these relays. */
export async function openTable(relays) {
  const place = await newPlace({ secret: (await loadTransport()).newSecret(), relays });
  return rewriteRecord(async (id, { live, save }) => {
    if (live) return {};
    const phone = newPhoneId();
    const reply = await engine.call({ op: "live_open", phone, save, panels: store.panels });
    if (reply.refusal) return { reply };
    /** @type {Entries} */
    const entries = [
      [memoryKey(id), reply.live?.memory],
      [earlierSaveKey(id), save],
    ];
    return { reply, changes: { ...NO_UNDO, live: place }, entries };
  });
}

/**
 * Joins a table in a new campaign, or goes back to the campaign that is at it already.
 *
 * @param {Invitation} invitation
 * @returns {Promise<Reply>}
 */
export async function joinTable(invitation) {
  const place = await newPlace(invitation);
  const reply = await engine.call({ op: "live_join", phone: newPhoneId() });
  const records = await database.readOrRecall((reader) => reader.list(CAMPAIGN_PREFIX));
  const known = records.find(([, each]) => isRecord(each) && each.live?.secret === place.secret);
  if (known) {
    await openCampaign(known[0].slice(CAMPAIGN_PREFIX.length));
    return {};
  }
  const id = newCampaignId();
  const { save, views } = reply;
  const record = { ...emptyRecord(), revision: 1, token: randomToken(), save, views, live: place };
  await store.stored;
  await writeAndTell([
    [recordKey(id), record],
    [memoryKey(id), reply.live?.memory],
    ...openingEntries(id),
  ]);
  await store.refresh();
  return {};
}

/** The campaign stays on this device, as it now is. So does its save from before the table. */
export const leaveTable = () =>
  rewriteRecord(async (id, { live, save }) => {
    if (!live) return {};
    const reply = await engine.call({ op: "live_leave", save, panels: store.panels });
    if (reply.refusal) return { reply };
    const stored = await database.readOrRecall((reader) => reader.list(`live/${id}/`));
    /** @type {Entries} */
    const entries = stored
      .filter(([key]) => key !== earlierSaveKey(id))
      .map(([key]) => [key, undefined]);
    return { reply, changes: { ...NO_UNDO, live: undefined }, entries };
  });

/** @param {Partial<LivePlace>} changes */
export const changePlace = (changes) =>
  rewriteRecord(async (_id, { live }) =>
    live ? { changes: { live: { ...live, ...changes } } } : {},
  );

/** The table moves to a new link. A new key goes with it, so that no relay can tie the two. */
export async function replaceLink() {
  const { newSecret, newSigningKey } = await loadTransport();
  return changePlace({ secret: newSecret(), signingKey: newSigningKey() });
}

/** @param {string} id The campaign's save from before its table opened, if it has one. */
export const readEarlierSave = (id) =>
  /** @type {Promise<Save | undefined>} */ (
    database.readOrRecall((reader) => reader.get(earlierSaveKey(id)))
  );

/**
 * Opens that save as one more campaign.
 *
 * @param {Save} save
 */
export async function restoreEarlierSave(save) {
  const reply = await engine.call({ op: "view", save });
  if (!reply.refusal) await addCampaign(reply);
  return reply;
}
