/** Every tap that changes a campaign is stored first, and waits there until the engine plays it. */

import { randomToken } from "./storage-format.js";

/** @import { Command, Draft, ReplyRow, Result, Save } from "../engine/protocol.js" */
/** @import { Reader } from "./database.js" */

/**
 * @typedef {object} StoredTap
 * @property {"apply" | "start" | "undo" | "redo" | "create"} op
 * @property {string} at
 * @property {string} label The tap in the player's words. For "create", the campaign's name.
 * @property {Command} [command] What "apply" runs.
 * @property {string} [merge] The run of typing that the command is part of.
 * @property {Draft} [draft] What "start" rolls.
 * @property {boolean} [physical]
 * @property {boolean} [from_format_1] Whether the first release stored this first tap.
 * @property {number[][]} [faces] Each die that a first tap drew, as (sides, face).
 * @property {(Result & ReplyRow) | null} [result] A first tap's result, if a row has its faces.
 * @property {string} [layout] The layout of `result`, which is stored like the views.
 * @property {Save | null} [save] Where an undo or a redo leads, in a backup, which has no steps.
 * @property {string} [change] The id of the change that such an undo or redo is about.
 */

/** @typedef {[key: string, tap: StoredTap]} WaitingTap */

const TIME_DIGITS = 15;
const TAB_TOKEN = randomToken();

/** The time in the latest key that this page has made or read. A phone's clock may be set back. */
let latestTime = 0;

/** @param {string} id The campaign whose next tap gets this key, which sorts after the others. */
export function newTapKey(id) {
  latestTime = Math.max(Date.now(), latestTime + 1);
  return `waiting/${id}/${String(latestTime).padStart(TIME_DIGITS, "0")}-${TAB_TOKEN}`;
}

/** @param {string} key A waiting tap's key. */
export const campaignIdOf = (key) => key.split("/")[1];

/**
 * @param {Reader} reader
 * @param {string} [id] The campaign, or else all of them.
 * @returns {Promise<WaitingTap[]>} The waiting taps, oldest first.
 */
export async function readWaitingTaps(reader, id) {
  const folder = id === undefined ? "" : `${id}/`;
  const [released, waiting] = /** @type {WaitingTap[][]} */ (
    await Promise.all([reader.list(`early/${folder}`), reader.list(`waiting/${folder}`)])
  );
  for (const [key] of waiting) {
    latestTime = Math.max(latestTime, Number.parseInt(key.split("/")[2], 10) || 0);
  }
  /** @type {WaitingTap[]} The first release stored only first taps, under a prefix of their own. */
  const firstTaps = released.map(([key, roll]) => [
    key,
    { ...roll, op: "start", label: roll.draft?.text ?? "", from_format_1: true },
  ]);
  return [...firstTaps, ...waiting];
}

/** @param {StoredTap} tap A tap whose result is wanted, if this release can draw that. */
export function shownResult({ result, layout }) {
  if (layout !== LAYOUT) return null;
  return result ?? null;
}

/** @param {StoredTap} tap The tap as the history words it, with any text that was typed. */
export function describeTap(tap) {
  const summary = shownResult(tap)?.summary;
  if (summary) return summary;
  if (tap.op === "create") return `Criar a campanha ${tap.label}`;
  const typed = tap.command?.value;
  if (typeof typed === "string" && typed) return `${tap.label}: “${typed}”`;
  return tap.label;
}

/**
 * The key of the waiting undo that was meant for the oldest tap. If that tap changes nothing, the
 * undo must not take back something else.
 *
 * @param {WaitingTap[]} waiting
 */
export function undoOfOldest([[, oldest], ...later]) {
  if (oldest.op === "undo" || oldest.op === "redo") return undefined;
  if (oldest.merge && oldest.merge === later[0]?.[1].merge) return undefined;
  let steps = 1;
  for (const [key, { op }] of later) {
    steps += op === "undo" ? -1 : 1;
    if (steps === 0) return key;
  }
  return undefined;
}
