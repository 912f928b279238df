/** The open campaign as the database has it. This layer reads, and never calls the engine. */

import { DEFAULT_GAME } from "../games/registry.js";
import { database } from "./database.js";
import {
  ACTIVE_ID_KEY,
  emptyRecord,
  FIRST_ID,
  isRecord,
  isStandIn,
  recordKey,
  STAND_IN_KEY,
  storedViews,
} from "./storage-format.js";
import { readWaitingTaps, shownResult } from "./waiting-taps.js";
import { wasWiped, writeBack } from "./write-back.js";

/** @import { Views } from "../engine/protocol.js" */
/** @import { Reader } from "./database.js" */
/** @import { CampaignRecord } from "./storage-format.js" */
/** @import { WaitingTap } from "./waiting-taps.js" */

/** @typedef {{ id: string, record: CampaignRecord, waiting: WaitingTap[] }} Campaign */

/** @type {Views} The views of a campaign that the engine has yet to draw. */
const EMPTY_VIEWS = {
  is_partial: false,
  name: "",
  rename: { do: "" },
  contents: "",
  game: DEFAULT_GAME,
  is_gm: true,
  seat_name: "",
  first_tap_kinds: [],
  switches: {},
  characters: {},
  cast: [],
  resume: [],
  default_forms: {},
  calls: [],
  last: null,
  paused: null,
  panels: {},
};

/**
 * The id of the campaign that the player has open.
 *
 * A tab of the first release takes a newer save for a damaged one, and opens a stand-in for it in
 * every tab. That stand-in stays in the list of campaigns, but is not followed.
 *
 * @param {Reader} reader
 */
async function readActiveId(reader) {
  const active = await reader.get(ACTIVE_ID_KEY);
  let id = typeof active === "string" ? active : FIRST_ID;
  while (isStandIn(id) && id !== (await reader.get(STAND_IN_KEY))) {
    const replaced = await reader.get(recordKey(id.slice(0, -1)));
    if (!isRecord(replaced) || !replaced.token) break;
    id = id.slice(0, -1);
  }
  return id;
}

export class SavedCampaign extends EventTarget {
  id = FIRST_ID;
  record = emptyRecord();
  /** @type {WaitingTap[]} The taps that the engine has yet to play, oldest first. */
  waiting = [];
  /** @type {Views | null} The views to show, in which a first tap may be the latest roll. */
  views = null;
  /** Whether the database has been read at least once. */
  opened = false;
  /** @type {Set<string>} The damaged campaigns, which are never written to. */
  unreadableIds = new Set();
  /** @type {Set<string>} The campaigns that a later release saved, which are never written to. */
  newerIds = new Set();

  /** @type {Views | null} The views as the engine last made them. */
  #engineViews = null;

  /** Whether this tab must be updated before it can play the open campaign. */
  get outdated() {
    return this.newerIds.has(this.id);
  }

  /** The waiting taps whose outcome the player has yet to see. */
  get unanswered() {
    return this.waiting.filter(([, tap]) => !shownResult(tap));
  }

  /**
   * Whether the campaign is known to be as the engine would make a new one, but for first taps and
   * for typed text, which its field shows.
   */
  get isEmpty() {
    if (!this.opened || database.readFailed) return false;
    if (this.record.save || this.record.live) return false;
    return this.unanswered.every(([, tap]) => tap.merge);
  }

  /** Whether the campaign has something to show that only the engine can draw. */
  get needsEngine() {
    if (this.record.save && (!this.#engineViews || this.#engineViews.is_partial)) return true;
    return this.unanswered.length > 0;
  }

  /**
   * Whether a reply table of some kind still gives what the engine would.
   *
   * @param {string} kind
   * @param {string} [key] The key of the roll, if it is stored already. Only the last tap can be
   *   answered.
   */
  allowsReplyTable(kind, key) {
    if (key && this.waiting.at(-1)?.[0] !== key) return false;
    if (this.record.save && !this.#engineViews?.first_tap_kinds.includes(kind)) return false;
    const before = this.waiting.filter(([other]) => other !== key);
    return before.every(([, tap]) => shownResult(tap)?.spoils.includes(kind) === false);
  }

  async read() {
    let campaign = await database.readOrRecall((reader) => this.#readUnlessWiped(reader));
    if (!campaign) {
      await writeBack(this);
      campaign = await database.readOrRecall((reader) => this.#readOpen(reader));
    }
    const { id, record } = campaign;
    const isSame = record.revision === this.record.revision && record.token === this.record.token;
    // Another tab may have completed the views of the same revision.
    const mayBeCompleted = this.#engineViews?.is_partial;
    if (id !== this.id || !isSame || mayBeCompleted) this.#engineViews = storedViews(record);
    Object.assign(this, campaign, { opened: true });
    this.setViews(this.#engineViews);
  }

  /** @param {Reader} reader */
  async #readUnlessWiped(reader) {
    const found = await reader.get(recordKey(this.id));
    if (await wasWiped(reader, this, found)) return null;
    // A record is large, and is not worth reading twice.
    const get = async (/** @type {string} */ key) =>
      key === recordKey(this.id) ? found : reader.get(key);
    return this.#readOpen({ ...reader, get });
  }

  /**
   * @param {Reader} reader
   * @returns {Promise<Campaign>}
   */
  async #readOpen(reader) {
    let id = await readActiveId(reader);
    let found = await reader.get(recordKey(id));
    while (found !== undefined && (this.unreadableIds.has(id) || !isRecord(found))) {
      this.unreadableIds.add(id);
      // Every tab derives the same id for the stand-in.
      id += "+";
      found = await reader.get(recordKey(id));
    }
    const record = isRecord(found) ? found : emptyRecord();
    return { id, record, waiting: await readWaitingTaps(reader, id) };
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
    const firstTap = this.waiting.map(([, tap]) => shownResult(tap)).findLast(Boolean);
    if (firstTap) return firstTap;
    const last = this.#engineViews?.last;
    const { engine: engineId, early: firstTapId } = this.record.replayed ?? {};
    // A replayed first tap keeps its id, so that it neither tumbles nor is announced again.
    if (last && firstTapId && last.id === engineId) return { ...last, id: firstTapId };
    return last;
  }
}
