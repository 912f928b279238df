/**
 * The engine plays a campaign's oldest waiting tap. One transaction saves the outcome and deletes
 * the tap, so a tap is played once, however many tabs try.
 */

import { engine } from "../engine/client.js";
import { database } from "./database.js";
import { historyEntries, NOT_DONE } from "./history-lines.js";
import { withOutgoing } from "./live-entries.js";
import { writeAndTell } from "./other-tabs.js";
import {
  changeIdOf,
  MAX_UNDO_STEPS,
  placeInRing,
  randomToken,
  recordKey,
  snapshotKey,
} from "./storage-format.js";
import { describeTap, undoOfOldest } from "./waiting-taps.js";

/** @import { HistoryLine, OnShow, Reply, Request, Save } from "../engine/protocol.js" */
/** @import { Entries } from "./database.js" */
/** @import { Campaign } from "./saved-campaign.js" */
/** @import { CampaignRecord } from "./storage-format.js" */
/** @import { StoredTap } from "./waiting-taps.js" */

/** @typedef {Pick<HistoryLine, "change" | "undoes" | "redoes">} Tie What ties a tap's lines to an undo step. */
/** @typedef {{ reply: Reply, changes?: Partial<CampaignRecord>, tie?: Tie }} Outcome Without `changes`, there is nothing to save. */
/** @typedef {(request: Request) => Promise<Reply>} Call Asks about the campaign as it is stored. */

const MAX_OUTCOMES = 20;
/** A tap that has stopped the engine this many times is given up, or it would block all others. */
const MAX_ENGINE_FAILURES = 2;

/** @type {Outcome} */
const LOST_STEP = {
  reply: { refusal: { message: "Esse passo não está mais guardado. Nada mudou." } },
};
/** @type {Outcome} */
const ENGINE_FAULT = {
  reply: { refusal: { message: "O rolador de dados não conseguiu fazer isso. Nada mudou." } },
};

/** @type {Map<string, number>} How many times each tap has stopped the engine. */
const engineFailures = new Map();
/** @type {{ key?: string, reply?: Reply }} The latest try that another tab overtook. */
let overtaken = {};

/** @type {(name: keyof Tie, changeId: string | undefined) => Tie} The first release's steps have no id. */
const tieBy = (name, changeId) => (changeId ? { [name]: changeId } : {});

/**
 * @param {CampaignRecord} record
 * @param {string} key
 * @param {StoredTap} tap
 * @param {Call} call
 * @returns {Promise<Outcome>}
 */
async function change(record, key, tap, call) {
  const { command = { do: "" }, draft, physical, from_format_1, merge = "", result } = tap;
  // A tap that runs again gets the same dice and the same ids.
  const earlier = overtaken.key === key ? overtaken.reply : undefined;
  const again = { faces: earlier?.faces ?? tap.faces, first_id: earlier?.first_id };
  const reply = await call(
    draft
      ? { ...draft, ...again, op: "start", physical, from_format_1 }
      : { ...again, op: "apply", command },
  );
  if (!reply.changed) return { reply };
  if (merge !== "" && merge === record.merge) {
    return { reply, changes: {}, tie: tieBy("change", changeIdOf(record, record.step)) };
  }
  const undo = [...record.undo, reply.label ?? ""].slice(-MAX_UNDO_STEPS);
  const step = record.step + 1;
  const canBeUndone = (/** @type {number} */ each) => each < step && each > step - MAX_UNDO_STEPS;
  const privateSteps = (record.privateSteps ?? []).filter(canBeUndone);
  if (reply.is_label_private) privateSteps.push(step);
  const changeId = randomToken();
  const changeIds = { ...record.changeIds, [placeInRing(step)]: changeId };
  /** @type {Partial<CampaignRecord>} */
  const changes = { step, undo, redo: [], privateSteps, changeIds, merge };
  if (result) changes.replayed = { engine: reply.views?.last?.id, early: result.id };
  return { reply, changes, tie: { change: changeId } };
}

/**
 * @param {Campaign} campaign
 * @param {StoredTap} tap
 * @param {Call} call
 * @returns {Promise<Outcome>}
 */
async function undoOrRedo({ id, record }, tap, call) {
  const isUndo = tap.op === "undo";
  const stacks = { undo: [...record.undo], redo: [...record.redo] };
  const [from, to] = isUndo ? [stacks.undo, stacks.redo] : [stacks.redo, stacks.undo];
  const label = from.pop();
  if (label === undefined && tap.save === undefined) return { reply: {} };
  /** @type {Partial<CampaignRecord>} */
  let changes = { undo: [], redo: [], merge: "" };
  /** @type {unknown} */
  let snapshot = tap.save;
  if (label !== undefined) {
    to.push(label);
    const step = record.step + (isUndo ? -1 : 1);
    changes = { ...stacks, step, merge: "" };
    snapshot = await database.readOrRecall((reader) => reader.get(snapshotKey(id, step)));
  }
  if (snapshot === undefined) return LOST_STEP;
  const save = /** @type {Save} */ (snapshot) ?? undefined;
  const namedStep = isUndo ? record.step : record.step + 1;
  const isPrivate = record.privateSteps?.includes(namedStep) ?? false;
  const reply = await call(
    record.live ? { op: "live_undo", snapshot: save, is_private: isPrivate } : { op: "view", save },
  );
  // An unreadable snapshot says nothing about the campaign's own save.
  if (reply.refusal) return { reply: { refusal: { message: reply.refusal.message } } };
  const log = [`${isUndo ? "Desfeito" : "Refeito"}: ${label ?? "uma mudança de antes da cópia"}`];
  const changeId = label === undefined ? tap.change : changeIdOf(record, namedStep);
  const tie = tieBy(isUndo ? "undoes" : "redoes", changeId);
  return { reply: { ...reply, log, private_lines: isPrivate ? [0] : [] }, changes, tie };
}

/**
 * @param {string} name
 * @param {Call} call
 * @returns {Promise<Outcome>}
 */
async function create(name, call) {
  let reply = await call({ op: "view" });
  if (reply.views && name.trim()) {
    reply = await call({ op: "apply", command: { ...reply.views.rename, value: name } });
  }
  return reply.refusal ? { reply } : { reply, changes: {} };
}

/**
 * Rejects only if the engine has stopped, and the tap must go on waiting.
 *
 * @param {Campaign} campaign
 * @param {Call} call
 * @returns {Promise<Outcome>}
 */
async function outcomeOfOldest(campaign, call) {
  const [key, tap] = campaign.waiting[0];
  const failures = engineFailures.get(key) ?? 0;
  if (failures >= MAX_ENGINE_FAILURES) return ENGINE_FAULT;
  try {
    if (tap.op === "create") return await create(tap.label, call);
    if (tap.op === "undo" || tap.op === "redo") return await undoOrRedo(campaign, tap, call);
    return await change(campaign.record, key, tap, call);
  } catch (error) {
    if (engine.state === "ready") return ENGINE_FAULT;
    engineFailures.set(key, failures + 1);
    throw error;
  }
}

/**
 * The record after a change, and the entries that save it with its undo snapshot and its history.
 *
 * @param {Campaign} campaign
 * @param {Partial<CampaignRecord>} changes
 * @param {Reply} reply
 * @param {string} at
 * @param {Tie} [tie]
 * @returns {[CampaignRecord, Entries]}
 */
function saving({ id, record: old }, changes, reply, at, tie) {
  const { save, views, log = [], marks = [], private_lines = [] } = reply;
  const lines = log.map((text, place) => {
    /** @type {HistoryLine} The page's own lines, such as an undo's, have no other marks. */
    const line = { at, text, kind: "note", ...marks[place], ...tie };
    return private_lines.includes(place) ? { ...line, private: true } : line;
  });
  const record = {
    ...old,
    ...changes,
    save,
    views,
    layout: LAYOUT,
    token: old.token ?? randomToken(),
    playedAt: at,
    revision: old.revision + 1,
    lines: old.lines + lines.length,
  };
  /** @type {Entries} */
  let outbox = [];
  if (old.live && reply.outgoing) {
    const change = { ...reply.outgoing, at, label: reply.label ?? log[0], lines };
    [record.live, outbox] = withOutgoing(id, old.live, change);
  }
  return [
    record,
    [
      [recordKey(id), record],
      // Before its first save, a campaign is null: the engine then starts a new one.
      [snapshotKey(id, old.step), old.save ?? null],
      ...historyEntries(id, old.lines, lines),
      ...outbox,
    ],
  ];
}

/**
 * @param {Campaign} campaign
 * @param {object} options
 * @param {string[]} options.panels The panels on screen.
 * @param {OnShow} [options.onShow] What else is on screen. Without it, the views are whole.
 * @param {boolean} [options.waited] Whether the tap had to wait, so that a refusal is worth a line
 *   of history.
 * @param {Entries} [options.otherEntries] Entries to write with a change.
 * @returns {Promise<{ reply: Reply, after: Campaign } | null>} Null if another tab wrote first. If
 *   the save is unreadable, nothing is written.
 */
export async function playOldestTap(campaign, options) {
  const { panels, onShow, waited = true, otherEntries = [] } = options;
  const { id, record: old, waiting } = campaign;
  const [key, tap] = waiting[0];
  /** @type {Call} */
  const call = (request) => {
    const save = request.op === "view" && "save" in request ? request.save : old.save;
    return engine.call({ ...request, save, panels, on_show: onShow, seed: undefined });
  };
  const outcome = await outcomeOfOldest(campaign, call);
  const { reply } = outcome;
  if (reply.refusal?.unreadable) return { reply, after: campaign };

  let { changes } = outcome;
  let saved = reply;
  const spent = [key, changes ? undefined : undoOfOldest(waiting)].filter(
    (each) => each !== undefined,
  );
  if (reply.refusal && waited) {
    const line = `${NOT_DONE}: ${describeTap(tap)}. ${reply.refusal.message}`;
    saved = { ...(await call({ op: "view" })), log: [line] };
    if (saved.refusal) return { reply: saved, after: campaign };
    changes = {};
  }
  let record = old;
  /** @type {Entries} */
  const entries = spent.map((each) => [each, undefined]);
  if (changes) {
    /** @type {CampaignRecord["outcomes"]} */
    const outcomes = [...(old.outcomes ?? [])];
    if (waited) outcomes.push([key, { refusal: reply.refusal, log: reply.log }]);
    changes = { ...changes, outcomes: outcomes.slice(-MAX_OUTCOMES) };
    const [changed, written] = saving(campaign, changes, saved, tap.at, outcome.tie);
    record = changed;
    entries.push(...written, ...otherEntries);
  }
  const guard = { key: recordKey(id), revision: old.revision, present: key };
  if (!(await writeAndTell(entries, guard))) {
    if (reply.changed) overtaken = { key, reply };
    return null;
  }
  return {
    reply,
    after: { id, record, waiting: waiting.filter(([each]) => !spent.includes(each)) },
  };
}
