/** A backup is one file with a campaign, its history and its waiting taps. It needs no engine. */

import { engine } from "../engine/client.js";
import { tapsForBackup } from "./backup-taps.js";
import { database } from "./database.js";
import { readHistory } from "./history-lines.js";
import { writeAndTell } from "./other-tabs.js";
import { emptyRecord, isRecord, recordKey, storedViews } from "./storage-format.js";
import { store } from "./store.js";
import { recoverTypedText, sendTypedText } from "./typed-text.js";
import { readWaitingTaps } from "./waiting-taps.js";

/** @import { Reader } from "./database.js" */

/**
 * @typedef {object} Backup
 * @property {string} id
 * @property {string} fileName
 * @property {string} text
 * @property {number} revision The revision that the file holds.
 * @property {boolean} whole False if the disk could not be read.
 */

/** A campaign that no engine has saved yet. Every release opens the first format. */
const BLANK_SAVE = { app: "regras-vivas", format: 1, campaign: {} };

/** A running engine gets this long to play what waits. After that, the taps go in the file. */
const MAX_ENGINE_WAIT_MS = 1000;

/** @param {string} campaignName */
function backupFileName(campaignName) {
  const name = campaignName.replace(/[^\p{L}\p{N}]+/gu, "-") || "campanha";
  // Swedish writes a local date as 2026-12-31.
  const date = new Date().toLocaleDateString("sv");
  return `regras-vivas-${name.slice(0, 40)}-${date}.json`;
}

/**
 * @param {Reader} reader
 * @param {string} id
 */
async function readContents(reader, id) {
  const found = await reader.get(recordKey(id));
  const taps = await readWaitingTaps(reader, id);
  if (found === undefined && taps.length === 0) return null;
  if (found !== undefined && typeof found !== "object") return { contents: found };
  const record = isRecord(found) ? found : emptyRecord();
  const waiting = await tapsForBackup(reader, { id, record, waiting: taps });
  if (found !== undefined && !isRecord(found)) {
    const history = (await reader.list(`history/${id}/`)).map(([, line]) => line);
    return { contents: { ...found, live: undefined, history, waiting } };
  }
  const history = await readHistory(id, 0, record.lines, reader);
  const contents = { ...(record.save ?? BLANK_SAVE), history };
  return { record, contents: waiting.length > 0 ? { ...contents, waiting } : contents };
}

/** Stores all that the screen has accepted, and writes back a campaign that was wiped. */
async function catchUp() {
  sendTypedText();
  recoverTypedText();
  await store.stored;
  const played = store.playWaitingTaps();
  if (engine.state !== "ready") return played;
  return Promise.race([played, new Promise((resume) => setTimeout(resume, MAX_ENGINE_WAIT_MS))]);
}

/**
 * A campaign as it is stored, even an unreadable one.
 *
 * @param {string} id
 * @returns {Promise<Backup | null>} Null if the campaign cannot be read. Where that would leave
 *   unsaved work with no way out, the backup has what the page remembers, and is not `whole`.
 */
export async function makeBackup(id) {
  await catchUp();
  /** @param {Reader} reader */
  const read = (reader) => readContents(reader, id);
  let found = await database.read(read).catch(() => null);
  const whole = found !== null;
  if (!whole && !database.allSaved) found = await database.readOrRecall(read);
  if (!found) return null;
  const { contents, record = emptyRecord() } = found;
  const fileName = backupFileName(String(storedViews(record)?.name ?? ""));
  const text = `${JSON.stringify(contents, null, 2)}\n`;
  return { id, fileName, text, revision: record.revision, whole };
}

/** @param {Backup} backup A backup that has left the page, which counts only if it is whole. */
export async function recordDelivery({ id, revision: delivered, whole }) {
  if (!whole || store.unreadableIds.has(id) || store.newerIds.has(id)) return;
  const key = recordKey(id);
  const record = await database.readOrRecall((reader) => reader.get(key));
  if (!isRecord(record)) return;
  const revision = record.revision + 1;
  const backup = { at: Date.now(), revision: record.revision === delivered ? revision : delivered };
  await writeAndTell([[key, { ...record, revision, backup }]], { key, revision: record.revision });
  store.refresh();
}
