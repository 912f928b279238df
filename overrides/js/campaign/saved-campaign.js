/**
 * The open campaign as the database has it. This layer reads and writes, and never calls the
 * engine.
 */

import { STORAGE_PREFIX } from "../device/storage-prefix.js";
import { DEFAULT_GAME } from "../games/registry.js";
import { database } from "./database.js";
import {
  ACTIVE_ID_KEY,
  emptyRecord,
  firstTapPrefix,
  historyEntries,
  isRecord,
  MAX_UNDO_STEPS,
  recordKey,
  snapshotKey,
  storedViews,
} from "./storage-format.js";

/** @import { Reply, Views } from "../engine/protocol.js" */
/** @import { FirstTapRoll } from "../first-tap/roll-from-table.js" */
/** @import { Entries } from "./database.js" */
/** @import { CampaignRecord } from "./storage-format.js" */

const FIRST_ID = "1";

/** @type {Views} The views of a campaign that the engine has yet to draw. */
const EMPTY_VIEWS = {
  name: "",
  rename: { do: "" },
  contents: "",
  game: DEFAULT_GAME,
  first_tap_kinds: [],
  characters: {},
  default_forms: {},
  last: null,
  paused: null,
  panels: {},
};

export class SavedCampaign extends EventTarget {
  id = FIRST_ID;
  record = emptyRecord();
  /** @type {Views | null} The views to show, in which a first tap may be the latest roll. */
  views = null;
  /** Whether the database has been read at least once. */
  opened = false;
  /** @type {Set<string>} The campaigns that this release cannot open, and never writes to. */
  unreadableIds = new Set();

  /** @type {Views | null} The views as the engine last made them. */
  #engineViews = null;
  /** @type {[key: string, roll: FirstTapRoll][]} The first taps that the engine has yet to play. */
  #firstTaps = [];
  #tabs = new BroadcastChannel(STORAGE_PREFIX);

  /** @param {() => void} listener A function to run when another tab has written. */
  onWriteElsewhere(listener) {
    this.#tabs.onmessage = listener;
  }

  /** The oldest first tap that the engine has yet to play, with its key. */
  get unplayedFirstTap() {
    return this.#firstTaps[0];
  }

  /** Whether the campaign has something to show, and nothing stored that this release can draw. */
  get needsRedrawing() {
    if (this.record.save && !this.#engineViews) return true;
    return this.#firstTaps.some(([, roll]) => roll.layout !== LAYOUT);
  }

  /**
   * Whether a reply table of some kind still gives what the engine would.
   *
   * @param {string} kind
   */
  allowsReplyTable(kind) {
    if (this.needsRedrawing) return false;
    if (this.record.save && !this.#engineViews?.first_tap_kinds.includes(kind)) return false;
    return this.#firstTaps.every(([, { result }]) => result && !result.spoils.includes(kind));
  }

  /** @param {FirstTapRoll} roll */
  async saveFirstTap(roll) {
    const place = String(this.#firstTaps.length).padStart(6, "0");
    await this.write([[`${firstTapPrefix(this.id)}${place}/${roll.at}`, roll]]);
    await this.read();
  }

  async read() {
    const active = await database.get(ACTIVE_ID_KEY);
    let id = typeof active === "string" ? active : FIRST_ID;
    let found = await database.get(recordKey(id));
    while (found !== undefined && (this.unreadableIds.has(id) || !isRecord(found))) {
      this.unreadableIds.add(id);
      // Every tab derives the same id for the campaign that replaces an unreadable one.
      id += "+";
      found = await database.get(recordKey(id));
    }
    const record = isRecord(found) ? found : emptyRecord();
    if (id !== this.id || record.revision !== this.record.revision) {
      this.#engineViews = storedViews(record);
    }
    Object.assign(this, { id, record, opened: true });
    // These are read after the record: if another tab plays one in between, its write beats ours.
    this.#firstTaps = /** @type {[string, FirstTapRoll][]} */ (
      await database.list(firstTapPrefix(id))
    );
    this.setViews(this.#engineViews);
  }

  /** @param {Views | null} engineViews */
  setViews(engineViews) {
    this.#engineViews = engineViews;
    const last = this.#latestResult();
    if (last) this.views = { ...(engineViews ?? EMPTY_VIEWS), last };
    else this.views = engineViews;
  }

  /** The result of the latest roll, whether a reply table or the engine gave it. */
  #latestResult() {
    const firstTap = this.#firstTaps
      .map(([, roll]) => roll)
      .findLast((roll) => roll.result && roll.layout === LAYOUT);
    if (firstTap) return firstTap.result;
    const last = this.#engineViews?.last;
    const { engine: engineId, early: firstTapId } = this.record.replayed ?? {};
    // A replayed first tap keeps its id, so that it neither tumbles nor is announced again.
    if (last && firstTapId && last.id === engineId) return { ...last, id: firstTapId };
    return last;
  }

  /**
   * Writes entries to the database, and tells the other tabs.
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
  undoStateAfter({ label = "" }) {
    const { step, undo } = this.record;
    return { step: step + 1, undo: [...undo, label].slice(-MAX_UNDO_STEPS), redo: [], merge: "" };
  }

  /**
   * Saves a reply, with its undo step and its history, unless another tab wrote first.
   *
   * @param {Partial<CampaignRecord>} changes
   * @param {Reply} reply
   * @param {Entries} [otherEntries] Entries to write in the same transaction.
   */
  async commit(
    changes,
    { save, views, log = [] },
    otherEntries = [],
    at = new Date().toISOString(),
  ) {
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
      ...otherEntries,
      [recordKey(id), record],
      // Before its first save, a campaign is null: the engine then starts a new one.
      [snapshotKey(id, old.step), old.save ?? null],
      ...historyEntries(
        id,
        old.lines,
        log.map((text) => ({ at, text })),
      ),
    ];
    if (this.unreadableIds.size > 0) entries.push([ACTIVE_ID_KEY, id]);
    if (!(await this.write(entries, [recordKey(id), old.revision]))) return false;
    this.record = record;
    this.setViews(views ?? null);
    return true;
  }
}
