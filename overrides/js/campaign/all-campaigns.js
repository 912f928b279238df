/**
 * Operations on all the campaigns on this device: listing, switching, deleting, export and import.
 */

import { engine } from "../engine/client.js";
import { downloadFile } from "../share/send-copy-download.js";
import { database } from "./database.js";
import {
  ACTIVE_ID_KEY,
  CAMPAIGN_PREFIX,
  deletionEntries,
  emptyRecord,
  historyEntries,
  isRecord,
  MAX_HISTORY_LINES,
  readHistory,
  recordKey,
  storedViews,
} from "./storage-format.js";
import { store } from "./store.js";

/** @import { Reply } from "../engine/protocol.js" */
/** @import { Entries } from "./database.js" */

/**
 * @typedef {object} CampaignSummary
 * @property {string} id
 * @property {string} name
 * @property {string} contents
 * @property {string} problem
 * @property {boolean} needsEngine Whether the name and the contents are unknown until the engine
 *   starts.
 * @property {number} backupAt
 * @property {boolean} backedUp
 */

/**
 * Lists the campaigns. A running engine checks each save; without one, the saved views are trusted.
 *
 * @returns {Promise<CampaignSummary[]>}
 */
export async function listCampaigns() {
  const found = await database.list(CAMPAIGN_PREFIX);
  return Promise.all(
    found.map(async ([key, record]) => {
      const listing = {
        id: key.slice(CAMPAIGN_PREFIX.length),
        name: "Campanha sem nome",
        contents: "",
        needsEngine: false,
        backupAt: 0,
        backedUp: false,
      };
      if (!isRecord(record)) return { ...listing, problem: "A campanha está danificada." };
      /** @type {Reply} */
      const reply =
        engine.state === "ready" ? await engine.call({ op: "view", save: record.save }) : {};
      const views = reply.views ?? storedViews(record);
      const { name, contents } = views ?? listing;
      return {
        ...listing,
        name,
        contents,
        needsEngine: !views && !reply.refusal,
        backupAt: record.backup.at,
        backedUp: record.backup.revision === record.revision,
        problem: reply.refusal?.message ?? "",
      };
    }),
  );
}

/** @param {() => Promise<Entries>} makeEntries */
async function writeAndRefresh(makeEntries) {
  await store.enqueue(async () => store.write(await makeEntries()));
  await store.refresh();
}

/** @param {string} id */
export const openCampaign = (id) => writeAndRefresh(async () => [[ACTIVE_ID_KEY, id]]);

/** @param {string} id */
export const deleteCampaign = (id) =>
  writeAndRefresh(async () => {
    const entries = await deletionEntries(id);
    const others = (await listCampaigns()).filter((each) => each.id !== id && !each.problem);
    store.unreadableIds.delete(id);
    let activeId = store.id;
    if (activeId === id) activeId = others[0]?.id ?? newId();
    return [...entries, [ACTIVE_ID_KEY, activeId]];
  });

/** A new campaign's id, which sorts after those of older campaigns. */
const newId = () => `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;

/**
 * Adds a campaign beside the others, and opens it.
 *
 * @param {Reply} reply The engine's reading of the campaign.
 */
export const addCampaign = ({ save, views, history = [] }) =>
  writeAndRefresh(async () => {
    const id = newId();
    const lines = history.slice(-MAX_HISTORY_LINES);
    const record = { ...emptyRecord(), revision: 1, save, views, lines: lines.length };
    return [[recordKey(id), record], ...historyEntries(id, 0, lines), [ACTIVE_ID_KEY, id]];
  });

/**
 * @param {string} name
 * @returns {Promise<Reply>}
 */
export async function createCampaign(name) {
  let reply = await engine.call({ op: "view" });
  if (reply.views && name.trim()) {
    reply = await engine.call({ op: "apply", command: { ...reply.views.rename, value: name } });
  }
  if (!reply.refusal) await addCampaign(reply);
  return reply;
}

/**
 * Reads a file without storing anything.
 *
 * @param {File} file
 * @returns {Promise<Reply>}
 */
export async function previewImport(file) {
  const size = await engine.call({ op: "import", size: file.size });
  if (size.refusal) return size;
  const address = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([file]));
  });
  return store.query({ op: "import", base64: String(address).split(",")[1] ?? "" });
}

/** @param {string} campaignName */
function backupFileName(campaignName) {
  const name = campaignName.replace(/[^\p{L}\p{N}]+/gu, "-") || "campanha";
  // Swedish writes a local date as 2026-12-31.
  const date = new Date().toLocaleDateString("sv");
  return `regras-vivas-${name.slice(0, 40)}-${date}.json`;
}

/**
 * @param {string} id
 * @param {unknown} save The engine's document, or whatever a damaged record holds.
 * @param {string} campaignName
 */
async function downloadBackup(id, save, campaignName) {
  const contents = typeof save === "object" ? { ...save, history: await readHistory(id) } : save;
  const text = `${JSON.stringify(contents, null, 2)}\n`;
  downloadFile(new File([text], backupFileName(campaignName), { type: "application/json" }));
}

/**
 * Downloads a campaign as it is stored, even an unreadable one. The export needs no engine.
 *
 * @param {string} id
 */
export async function exportCampaign(id) {
  await store.enqueue(async () => {
    const record = await database.get(recordKey(id));
    if (!isRecord(record)) {
      await downloadBackup(id, record, "");
      return;
    }
    await downloadBackup(id, record.save, String(storedViews(record)?.name ?? ""));
    if (store.unreadableIds.has(id)) return;
    const revision = record.revision + 1;
    await store.write(
      [[recordKey(id), { ...record, revision, backup: { at: Date.now(), revision } }]],
      [recordKey(id), record.revision],
    );
  });
  await store.refresh();
}
