/** All the campaigns on this device: listing, switching, deleting, export and import. */

import { engine } from "../engine/client.js";
import { download } from "../share/outlets.js";
import { database } from "./database.js";
import {
  ACTIVE,
  appending,
  CAMPAIGNS,
  emptyRecord,
  erasing,
  HISTORY_LINES,
  isRecord,
  readHistory,
  recordKey,
} from "./records.js";
import { store } from "./store.js";

/** @import { Reply } from "../protocol.js" */
/** @import { Entries } from "./database.js" */
/** @typedef {{ id: string, name: string, contents: string, problem: string, backupAt: number, backedUp: boolean }} Listing */

/**
 * A running engine checks each save; without it, the saved views are trusted.
 *
 * @returns {Promise<Listing[]>}
 */
export async function listCampaigns() {
  const found = await database.list(CAMPAIGNS);
  return Promise.all(
    found.map(async ([key, record]) => {
      const listing = {
        id: key.slice(CAMPAIGNS.length),
        name: "Campanha sem nome",
        contents: "",
        backupAt: 0,
        backedUp: false,
      };
      if (!isRecord(record)) return { ...listing, problem: "A campanha está danificada." };
      /** @type {Reply} */
      const reply =
        engine.state === "ready" ? await engine.call({ op: "view", save: record.save }) : {};
      const { name, contents } = reply.views ?? record.views ?? listing;
      return {
        ...listing,
        name,
        contents,
        backupAt: record.backup.at,
        backedUp: record.backup.revision === record.revision,
        problem: reply.refusal?.message ?? "",
      };
    }),
  );
}

/** @param {() => Promise<Entries>} entries */
async function change(entries) {
  await store.inTurn(async () => store.write(await entries()));
  await store.refresh();
}

/** @param {string} id */
export const openCampaign = (id) => change(async () => [[ACTIVE, id]]);

/** @param {string} id */
export const deleteCampaign = (id) =>
  change(async () => {
    const entries = await erasing(id);
    const others = (await listCampaigns()).filter((each) => each.id !== id && !each.problem);
    store.setAside.delete(id);
    return [...entries, [ACTIVE, id === store.id ? (others[0]?.id ?? newId()) : store.id]];
  });

/** Ids sort by age. */
const newId = () => `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;

/**
 * Adds a campaign beside the others, and opens it.
 *
 * @param {Reply} reply The engine's reading of it.
 */
export const addCampaign = ({ save, views, history = [] }) =>
  change(async () => {
    const id = newId();
    const lines = history.slice(-HISTORY_LINES);
    const record = { ...emptyRecord(), revision: 1, save, views, lines: lines.length };
    return [[recordKey(id), record], ...appending(id, 0, lines), [ACTIVE, id]];
  });

/**
 * @param {string} name
 * @returns {Promise<Reply>}
 */
export async function createCampaign(name) {
  /** @type {Reply} */
  const blank = await engine.call({ op: "view" });
  /** @type {Reply} */
  const named = name.trim()
    ? await engine.call({ op: "apply", command: { ...blank.views?.rename, value: name } })
    : blank;
  if (!named.refusal) await addCampaign(named);
  return named;
}

/**
 * Reads a file without storing anything.
 *
 * @param {File} file
 * @returns {Promise<Reply>}
 */
export async function previewImport(file) {
  /** @type {Reply} */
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

/**
 * Downloads a campaign as it is stored. It needs no engine, and works for one that is set aside.
 *
 * @param {string} id
 */
export const exportCampaign = (id) =>
  store
    .inTurn(async () => {
      const record = await database.get(recordKey(id));
      const whole = isRecord(record);
      const save = whole ? record.save : record;
      const contents =
        typeof save === "object" ? { ...save, history: await readHistory(id) } : save;
      const name =
        (whole && String(record.views?.name ?? "").replace(/[^\p{L}\p{N}]+/gu, "-")) || "campanha";
      const fileName = `regras-vivas-${name.slice(0, 40)}-${new Date().toLocaleDateString("sv")}.json`;
      const text = `${JSON.stringify(contents, null, 2)}\n`;
      download(new File([text], fileName, { type: "application/json" }));
      if (whole && !store.setAside.has(id)) {
        const revision = record.revision + 1;
        await store.write(
          [[recordKey(id), { ...record, revision, backup: { at: Date.now(), revision } }]],
          [recordKey(id), record.revision],
        );
      }
    })
    .then(() => store.refresh());
