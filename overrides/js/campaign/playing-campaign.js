/**
 * This layer has the engine play the open campaign's waiting taps, one at a time. It saves each
 * change, and only then fires "change".
 */

import { engine } from "../engine/client.js";
import { database } from "./database.js";
import { rememberHistory } from "./history-lines.js";
import { playTapsOfOtherCampaigns, redrawStaleViews } from "./other-campaigns.js";
import { onWriteElsewhere, writeAndTell } from "./other-tabs.js";
import { playOldestTap } from "./play-tap.js";
import { SavedCampaign } from "./saved-campaign.js";
import { openingEntries, recordKey, storedViews } from "./storage-format.js";
import { campaignIdOf } from "./waiting-taps.js";

/** @import { Refusal, Reply, Request, Views } from "../engine/protocol.js" */
/** @import { StoredTap } from "./waiting-taps.js" */

/**
 * @typedef {object} OwnTap A stored tap of this page, whose outcome something on screen awaits.
 * @property {StoredTap} tap
 * @property {boolean} waited Whether the engine was missing at some moment since the tap.
 * @property {(reply: Reply) => void} resolve
 */

/** The views that a tap left out are drawn once no tap has come for this long. */
const QUIET_MS = 1500;

/** Resolves once the engine is ready, starting it if need be, and rejects if it fails. */
const engineStarted = () => (engine.state === "ready" ? null : engine.call({ op: "view" }));

/**
 * Whether a roll was made, paused or continued between two views. A roll that was given up was not.
 *
 * @param {Views | null} before
 * @param {Views | null} after
 */
function hasRolled(before, after) {
  if (after?.last && after.last.id !== before?.last?.id) return true;
  if (!after?.paused) return false;
  return after.paused.id !== before?.paused?.id || after.paused.answers !== before.paused.answers;
}

export class PlayingCampaign extends SavedCampaign {
  /** @type {Map<string, OwnTap>} This page's waiting taps, by key. */
  ownTaps = new Map();
  /** @type {string[]} Why taps that had waited were refused, until the player has seen that. */
  refusals = [];
  isRollSheetOpen = false;
  /** @type {Map<object, string>} The panel that each element on screen shows. */
  #watched = new Map();
  /** @type {Promise<unknown>} No task in this queue waits for the engine to start. */
  #queue = Promise.resolve();
  #pending = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #quietTimer;

  start() {
    onWriteElsewhere(() => this.refresh());
    // A frozen tab hears no messages.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.completeViews();
      else this.refresh();
    });
    engine.addEventListener("change", () => {
      if (engine.state !== "ready") {
        for (const own of this.ownTaps.values()) own.waited = true;
        return;
      }
      this.refresh();
      this.enqueue(async () => {
        await playTapsOfOtherCampaigns(this.id);
        await redrawStaleViews(this.panels);
      }).catch(() => {
        // The next start of the engine tries again.
      });
    });
    return this.refresh();
  }

  /**
   * Keeps a panel in `views` for as long as its owner shows it.
   *
   * @param {object} owner
   * @param {string | null} panel
   */
  watch(owner, panel) {
    if (panel === null) {
      this.#watched.delete(owner);
      return;
    }
    this.#watched.set(owner, panel);
    // A request that is on its way was made without this panel, and its views will lack it.
    if (this.busy || !this.views?.panels[panel]) this.refresh();
  }

  /** Reads the campaign again. A running engine also plays what waits, and draws it afresh. */
  refresh() {
    return this.enqueue(async () => {
      if (engine.state === "ready") await this.#redraw();
      else await this.#playWaitingTaps();
      rememberHistory(this.id, this.record.lines);
    }).catch(() => {
      // The engine's own state tells the player.
    });
  }

  /** Draws and stores the views that the latest tap left out, if it left any. */
  completeViews() {
    if (this.views?.is_partial) this.refresh();
  }

  async #redraw() {
    const { views = null } = await this.#ask({ op: "view" });
    this.setViews(views);
    if (!views || !storedViews(this.record)?.is_partial) return;
    // The revision stays, because the campaign is unchanged.
    const record = { ...this.record, views };
    const guard = { key: recordKey(this.id), revision: record.revision };
    if (await writeAndTell([[guard.key, record]], guard)) this.record = record;
  }

  /**
   * Reads the campaign again. A running engine also plays what waits.
   *
   * @param {string} [newKey] The key of a tap that this page has just stored.
   */
  playWaitingTaps(newKey) {
    return this.enqueue(() => this.#playWaitingTaps(newKey)).catch(() => {
      // The taps go on waiting, and the engine's own state tells the player.
    });
  }

  /**
   * Asks the engine about the campaign without changing it.
   *
   * @param {Request} request
   */
  async query(request) {
    await engineStarted();
    return this.enqueue(() => this.#ask(request));
  }

  /**
   * Runs a task after all those before it, then announces the change.
   *
   * @template T
   * @param {() => Promise<T>} task
   * @returns {Promise<T>}
   */
  enqueue(task) {
    const done = this.#queue.then(task).finally(() => this.announce());
    this.#queue = this.busyUntil(done);
    return done;
  }

  announce() {
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Promise<unknown>} work Work that keeps the page busy until it ends, in any way. */
  async busyUntil(work) {
    this.#addPending(1);
    await work.catch(() => {});
    this.#addPending(-1);
  }

  /** @param {number} by */
  #addPending(by) {
    this.#pending += by;
    document.documentElement.toggleAttribute("data-busy", this.busy);
  }

  /** Whether some tap is being stored or played. A tap that waits for the engine is neither. */
  get busy() {
    return this.#pending > 0;
  }

  /** The panels on screen. */
  get panels() {
    return [...this.#watched.values()];
  }

  /** @param {string} [newKey] */
  async #playWaitingTaps(newKey = "") {
    const own = this.ownTaps.get(newKey);
    const isNext = !own?.waited && this.waiting.length === 0;
    // The usual tap saves a read. If the page's copy is stale, the tap's write fails and it is read.
    if (own && isNext && campaignIdOf(newKey) === this.id) this.waiting.push([newKey, own.tap]);
    else await this.#readAndSettle();
    // Even a browser that saves data starts the engine for this, or the campaign would look empty.
    if (this.needsEngine && engine.state === "idle") engine.start();
    while (engine.state === "ready" && this.waiting.length > 0 && !this.outdated) {
      const [key] = this.waiting[0];
      const waited = this.ownTaps.get(key)?.waited ?? true;
      const otherEntries = this.unreadableIds.size > 0 ? openingEntries(this.id) : [];
      const onShow = this.isRollSheetOpen ? "panels_and_roll" : "panels";
      const played = await playOldestTap(this, {
        panels: this.panels,
        onShow,
        waited,
        otherEntries,
      });
      if (played?.reply.refusal?.unreadable) await this.#setAside(played.reply.refusal);
      if (!played || played.reply.refusal?.unreadable) {
        await this.#readAndSettle();
        continue;
      }
      const changed = played.after.record !== this.record;
      const before = this.views;
      Object.assign(this, played.after);
      if (changed) this.setViews(storedViews(this.record));
      this.#settle(key, { ...played.reply, rolled: hasRolled(before, this.views) });
      if (this.waiting.length > 0) this.announce();
    }
    clearTimeout(this.#quietTimer);
    if (engine.state === "ready" && this.views?.is_partial) {
      this.#quietTimer = setTimeout(() => this.completeViews(), QUIET_MS);
    }
  }

  /** Reads the campaign, and settles this page's taps that no longer wait in it. */
  async #readAndSettle() {
    const stored = [...this.ownTaps];
    await this.read();
    const stillWaiting = new Set(this.waiting.map(([key]) => key));
    for (const [key, { tap }] of stored) {
      if (stillWaiting.has(key)) continue;
      let reply = this.record.outcomes?.find(([played]) => played === key)?.[1];
      // A roll that another tab played to no effect needs its form.
      if (!reply && tap.draft && engine.state === "ready") {
        reply = await this.#call({ ...tap.draft, op: "form" });
      }
      this.#settle(key, reply ?? {});
    }
  }

  /**
   * @param {string} key
   * @param {Reply & { rolled?: boolean }} reply
   */
  #settle(key, reply) {
    const own = this.ownTaps.get(key);
    this.ownTaps.delete(key);
    if (reply.refusal && own?.waited !== false) this.refusals.push(reply.refusal.message);
    if (own) own.resolve(reply);
    else if (reply.form) this.dispatchEvent(new CustomEvent("form", { detail: reply.form }));
  }

  /**
   * Stops writing to a campaign that the engine cannot read. What was kept stays with the campaign,
   * for its backup or for the release that reads it.
   *
   * @param {Refusal} refusal
   */
  async #setAside(refusal) {
    if (refusal.newer) this.newerIds.add(this.id);
    else this.unreadableIds.add(this.id);
    this.setViews(null);
    for (const [key, { tap, waited, resolve }] of [...this.ownTaps]) {
      this.ownTaps.delete(key);
      if (!waited && !tap.merge) await database.write([[key, undefined]]);
      resolve({ refusal });
    }
  }

  /** @param {Request} request */
  #call(request) {
    return engine.call({ ...request, save: this.record.save, panels: this.panels });
  }

  /**
   * Sends a request about the campaign as it is once nothing waits. A damaged campaign is replaced
   * by a stand-in.
   *
   * @param {Request} request
   * @returns {Promise<Reply>}
   */
  async #ask(request) {
    for (;;) {
      await this.#playWaitingTaps();
      if (engine.state !== "ready") throw new Error("The engine has stopped");
      const reply = await this.#call(request);
      if (!reply.refusal?.unreadable) return reply;
      await this.#setAside(reply.refusal);
      if (this.outdated) return reply;
    }
  }
}
