/** The `waiting` list of a backup: how waiting taps are written there, and read back. */

import { changeIdOf, snapshotKey } from "./storage-format.js";
import { describeTap } from "./waiting-taps.js";

/** @import { Save } from "../engine/protocol.js" */
/** @import { Reader } from "./database.js" */
/** @import { Campaign } from "./saved-campaign.js" */
/** @import { StoredTap } from "./waiting-taps.js" */

const MAX_TIME_LENGTH = 40;
const MAX_CHANGE_ID_LENGTH = 40;
const MAX_LABEL_LENGTH = 50_000;

/**
 * A campaign's waiting taps, for a backup. A backup has no undo steps, so an undo or a redo that
 * reaches a stored step carries that step's save.
 *
 * @param {Reader} reader
 * @param {Campaign} campaign
 */
export async function tapsForBackup(reader, { id, record, waiting }) {
  let step = record.step;
  let lastStoredStep = record.step + record.redo.length;
  const firstStoredStep = record.step - record.undo.length;
  /** @type {StoredTap[]} */
  const taps = [];
  for (const [, stored] of waiting) {
    const { result, layout, ...tap } = stored;
    if (result) tap.label = describeTap(stored);
    const changes = tap.op !== "undo" && tap.op !== "redo";
    if (changes) lastStoredStep = Math.min(lastStoredStep, step);
    // A stored step's save ends the imported copy's redo steps, so these two must never be played.
    const cancelsUndo = tap.op === "redo" && taps.at(-1)?.op === "undo" && step >= firstStoredStep;
    step += tap.op === "undo" ? -1 : 1;
    if (cancelsUndo) {
      taps.pop();
      continue;
    }
    if (!changes && step >= firstStoredStep && step <= lastStoredStep) {
      const save = step === record.step ? record.save : await reader.get(snapshotKey(id, step));
      tap.save ??= /** @type {Save | null | undefined} */ (save);
      tap.change ??= changeIdOf(record, tap.op === "undo" ? step + 1 : step);
    }
    taps.push(tap);
  }
  return taps;
}

/** @param {unknown} value */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {(value: unknown, maxLength: number) => boolean} */
const isText = (value, maxLength) => typeof value === "string" && value.length <= maxLength;

/** @param {any} die */
const isDie = (die) =>
  die?.length === 2 && die.every(Number.isInteger) && die[1] >= 1 && die[1] <= die[0];

/**
 * Keeps only what a tap may hold, and throws if that is not a tap. The engine checks the rest when
 * it plays the tap.
 *
 * @param {any} tap
 * @returns {StoredTap}
 */
function checkedTap(tap) {
  const { op, at, label, command, merge = "", draft, faces = [], save, change = "" } = tap;
  if (isText(at, MAX_TIME_LENGTH) && isText(label, MAX_LABEL_LENGTH)) {
    if (op === "create") return { op, at, label };
    if ((op === "undo" || op === "redo") && isText(change, MAX_CHANGE_ID_LENGTH)) {
      return { op, at, label, save, change };
    }
    if (op === "apply" && isObject(command) && isText(merge, MAX_LABEL_LENGTH)) {
      return { op, at, label, command, merge };
    }
    if (op === "start" && typeof draft.text === "string" && faces.every(isDie)) {
      const flags = { physical: tap.physical === true, from_format_1: tap.from_format_1 === true };
      return { op, at, label, draft, faces, ...flags };
    }
  }
  throw new TypeError("Not a tap");
}

/**
 * @param {string} json A backup's `waiting` list, which may be anything.
 * @returns {StoredTap[] | null} Null if the list is damaged.
 */
export function tapsFromBackup(json) {
  try {
    return JSON.parse(json).map(checkedTap);
  } catch {
    return null;
  }
}
