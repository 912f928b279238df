/** Operations on all the campaigns on this device: listing, switching, deleting and import. */

import { engine } from "../engine/client.js";
import { tapsFromBackup } from "./backup-taps.js";
import { database } from "./database.js";
import { historyEntries } from "./history-lines.js";
import { writeAndTell } from "./other-tabs.js";
import {
  CAMPAIGN_PREFIX,
  deletedKey,
  emptyRecord,
  isRecord,
  newCampaignId,
  openingEntries,
  prefixesOf,
  randomToken,
  recordKey,
  storedViews,
} from "./storage-format.js";
import { store } from "./store.js";
import { campaignIdOf, newTapKey, readWaitingTaps } from "./waiting-taps.js";

/** @import { Reply } from "../engine/protocol.js" */
/** @import { Entries } from "./database.js" */
/** @import { StoredTap } from "./waiting-taps.js" */

/**
 * @typedef {object} CampaignSummary
 * @property {string} id
 * @property {string} name
 * @property {string} title The name, with a number if an older campaign has the same name.
 * @property {string} contents
 * @property {string} problem
 * @property {boolean} needsEngine Whether the name and the contents are unknown until the engine
 *   starts.
 * @property {number} waiting How many taps wait in the campaign.
 * @property {number} [importedAt]
 * @property {number} backupAt
 * @property {boolean} backedUp
 */

const UNNAMED = "Campanha sem nome";
const DAMAGED_TAPS =
  "O arquivo está danificado: a lista de toques à espera tem algo que não é um toque.";

/**
 * @param {string} id
 * @param {unknown} record
 * @param {StoredTap[]} taps
 * @returns {Promise<Omit<CampaignSummary, "title">>}
 */
async function summarize(id, record, taps) {
  const summary = {
    id,
    name: taps.find((tap) => tap.op === "create")?.label.trim() || UNNAMED,
    contents: "",
    problem: "",
    needsEngine: false,
    waiting: taps.length,
    backupAt: 0,
    backedUp: false,
  };
  if (record === undefined) return summary;
  if (!isRecord(record)) return { ...summary, problem: "A campanha está danificada." };
  /** @type {Reply} */
  let reply = {};
  // The open campaign has been checked already, so its card never waits for an engine that hangs.
  if (engine.state === "ready" && (id !== store.id || !storedViews(record) || store.outdated)) {
    reply = await engine.call({ op: "view", save: record.save }).catch(() => ({}));
  }
  if (reply.refusal?.newer) store.newerIds.add(id);
  const views = reply.views ?? storedViews(record);
  const needsEngine = !views && !reply.refusal;
  return {
    ...summary,
    name: views?.name ?? (needsEngine ? "Campanha guardada" : UNNAMED),
    contents: views?.contents ?? "",
    needsEngine,
    importedAt: record.importedAt,
    backupAt: record.backup.at,
    backedUp: record.backup.revision === record.revision && taps.length === 0,
    problem: reply.refusal?.message ?? "",
  };
}

/**
 * Lists the campaigns. A running engine checks each save; without one, the saved views are trusted.
 * If `database.readFailed`, the list has only what this page remembers.
 *
 * @returns {Promise<CampaignSummary[]>}
 */
export async function listCampaigns() {
  const [entries, waiting] = await database.readOrRecall((reader) =>
    Promise.all([reader.list(CAMPAIGN_PREFIX), readWaitingTaps(reader)]),
  );
  const records = new Map(entries.map(([key, each]) => [key.slice(CAMPAIGN_PREFIX.length), each]));
  const ids = new Set([...records.keys(), ...waiting.map(([key]) => campaignIdOf(key))]);
  const summaries = await Promise.all(
    [...ids].sort().map((id) => {
      const taps = waiting.filter(([key]) => campaignIdOf(key) === id).map(([, tap]) => tap);
      return summarize(id, records.get(id), taps);
    }),
  );
  const titles = new Set();
  return summaries.map((summary) => {
    let title = summary.name;
    for (let number = 2; titles.has(title); number++) title = `${summary.name} (${number})`;
    titles.add(title);
    return { ...summary, title };
  });
}

/**
 * @param {() => Promise<Entries>} makeEntries
 * @returns {Promise<boolean>} Whether the entries reached the disk.
 */
async function writeAndRefresh(makeEntries) {
  const written = store.stored.then(async () => writeAndTell(await makeEntries()));
  await store.busyUntil(written.then(() => store.refresh()));
  return written.then(
    () => database.allSaved,
    () => false,
  );
}

/** @param {string} id */
export const openCampaign = (id) => writeAndRefresh(async () => openingEntries(id));

/** @param {string} id */
export const deleteCampaign = (id) =>
  writeAndRefresh(async () => {
    const parts = await database.readOrRecall((reader) =>
      Promise.all(prefixesOf(id).map(reader.list)),
    );
    const others = (await listCampaigns()).filter((each) => each.id !== id && !each.problem);
    store.unreadableIds.delete(id);
    store.newerIds.delete(id);
    let activeId = store.id;
    if (activeId === id) activeId = others[0]?.id ?? newCampaignId();
    /** @type {Entries} */
    const deletions = parts.flat().map(([key]) => [key, undefined]);
    deletions.push([recordKey(id), undefined], [deletedKey(id), true]);
    return [...deletions, ...openingEntries(activeId)];
  });

/**
 * Adds an imported campaign beside the others, and opens it. Its waiting taps wait again.
 *
 * @param {Reply} reply The engine's reading of the file.
 */
export const addCampaign = ({ save, views, history = [], waiting = "[]" }) =>
  writeAndRefresh(async () => {
    const id = newCampaignId();
    const record = {
      ...emptyRecord(),
      revision: 1,
      save,
      views,
      lines: history.length,
      token: randomToken(),
      importedAt: Date.now(),
      playedAt: history.at(-1)?.at,
    };
    /** @type {Entries} */
    const taps = (tapsFromBackup(waiting) ?? []).map((tap) => [newTapKey(id), tap]);
    return [
      [recordKey(id), record],
      ...historyEntries(id, 0, history),
      ...taps,
      ...openingEntries(id),
    ];
  });

/**
 * Reads a file without storing anything.
 *
 * @param {Blob} file
 * @returns {Promise<Reply>}
 */
export async function previewImport(file) {
  const firstBytes = [...new Uint8Array(await file.slice(0, 64).arrayBuffer())];
  const glance = await engine.call({ op: "import", size: file.size, first_bytes: firstBytes });
  if (glance.refusal) return glance;
  const address = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([file]));
  });
  const reply = await store.query({ op: "import", base64: String(address).split(",")[1] ?? "" });
  if (reply.waiting && !tapsFromBackup(reply.waiting))
    return { refusal: { message: DAMAGED_TAPS } };
  return reply;
}
