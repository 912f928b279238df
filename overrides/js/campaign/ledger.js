/** The open campaign as the database has it. It never calls the engine. */

import { DEFAULT_GAME } from "../games.js";
import { STORE } from "../site.js";
import { database } from "./database.js";
import {
  ACTIVE,
  appending,
  earlyKey,
  emptyRecord,
  isRecord,
  LAYOUT,
  recordKey,
  snapshotKey,
  UNDO_STEPS,
} from "./records.js";

/** @import { Reply, Views } from "../protocol.js" */
/** @import { Entries } from "./database.js" */
/** @import { EarlyRoll } from "./early.js" */
/** @import { CampaignRecord } from "./records.js" */

const FIRST_ID = "1";

/** @type {Views} Of a campaign that the engine has yet to draw. */
const UNDRAWN = {
  name: "",
  rename: { do: "" },
  contents: "",
  game: DEFAULT_GAME,
  tables: [],
  characters: {},
  starters: {},
  last: null,
  paused: null,
  panels: {},
};

export class Ledger extends EventTarget {
  id = FIRST_ID;
  record = emptyRecord();
  /** @type {Views | null} With the latest early roll in place, if there is one. */
  views = null;
  /** False until the database has been read once. */
  opened = false;
  /** @type {Set<string>} Campaigns that this release cannot open. They are never written to. */
  setAside = new Set();

  /** @type {Views | null} As the engine last drew them. */
  #drawn = null;
  /** @type {[key: string, roll: EarlyRoll][]} Stored, and not yet played by the engine. */
  #early = [];
  #tabs = new BroadcastChannel(STORE);

  /** @param {() => void} listener Runs when another tab has written. */
  onWriteElsewhere(listener) {
    this.#tabs.onmessage = listener;
  }

  /** The oldest roll that the engine has yet to play, with its key. */
  get unplayed() {
    return this.#early[0];
  }

  /** @param {string} kind Whether a reply table of this kind gives what the engine would. */
  allows(kind) {
    const allowed = this.record.save ? this.#drawn?.tables?.includes(kind) : true;
    return (
      allowed && this.#early.every(([, { result }]) => result && !result.spoils.includes(kind))
    );
  }

  /** @param {EarlyRoll} roll */
  async keepEarly(roll) {
    const place = String(this.#early.length).padStart(6, "0");
    await this.write([[`${earlyKey(this.id)}${place}/${roll.at}`, roll]]);
    await this.read();
  }

  async read() {
    const active = await database.get(ACTIVE);
    let id = typeof active === "string" ? active : FIRST_ID;
    let found = await database.get(recordKey(id));
    while (found !== undefined && (this.setAside.has(id) || !isRecord(found))) {
      this.setAside.add(id);
      // Every tab arrives at the same stand-in.
      id += "+";
      found = await database.get(recordKey(id));
    }
    const record = isRecord(found) ? found : emptyRecord();
    if (id !== this.id || record.revision !== this.record.revision) {
      this.#drawn = record.layout === LAYOUT && record.views?.panels ? record.views : null;
    }
    Object.assign(this, { id, record, opened: true });
    // After the record: if another tab replays one in between, its write then beats ours.
    this.#early = /** @type {[string, EarlyRoll][]} */ (await database.list(earlyKey(id)));
    this.draw(this.#drawn);
  }

  /** @param {Views | null} drawn */
  draw(drawn) {
    this.#drawn = drawn;
    const { engine: id, early: earlyId } = this.record.replayed ?? {};
    // A replayed roll keeps its id, so that it neither tumbles nor is announced again.
    const own =
      drawn?.last && earlyId && drawn.last.id === id ? { ...drawn.last, id: earlyId } : drawn?.last;
    const last = this.#early.findLast(([, roll]) => roll.result)?.[1].result ?? own ?? null;
    this.views = last ? { ...(drawn ?? UNDRAWN), last } : drawn;
  }

  /**
   * Writes, and tells the other tabs.
   *
   * @param {Entries} entries
   * @param {[string, number]} [guard]
   */
  async write(entries, guard) {
    const written = await database.write(entries, guard);
    if (written) this.#tabs.postMessage(null);
    return written;
  }

  /**
   * The undo stacks after one more change.
   *
   * @param {Reply} reply
   */
  stepped({ label = "" }) {
    const { step, undo } = this.record;
    return { step: step + 1, undo: [...undo, label].slice(-UNDO_STEPS), redo: [], merge: "" };
  }

  /**
   * Saves a reply, with its undo step and its history, unless another tab wrote first.
   *
   * @param {Partial<CampaignRecord>} changes
   * @param {Reply} reply
   * @param {Entries} [also]
   */
  async commit(changes, { save, views, log = [] }, also = [], at = new Date().toISOString()) {
    const { id, record: old } = this;
    const record = {
      ...old,
      ...changes,
      save,
      views,
      layout: LAYOUT,
      revision: old.revision + 1,
      lines: old.lines + log.length,
    };
    /** @type {Entries} */
    const entries = [
      ...also,
      [recordKey(id), record],
      // Before its first save, a campaign is null: the engine then starts a new one.
      [snapshotKey(id, old.step), old.save ?? null],
      ...appending(
        id,
        old.lines,
        log.map((text) => ({ at, text })),
      ),
    ];
    if (this.setAside.size > 0) entries.push([ACTIVE, id]);
    if (!(await this.write(entries, [recordKey(id), old.revision]))) return false;
    this.record = record;
    this.draw(views ?? null);
    return true;
  }
}
