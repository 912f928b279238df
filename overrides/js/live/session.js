/** A session ties one campaign to its relays, in the one tab that holds the connection. */

import { database } from "../campaign/database.js";
import { lastDateKey } from "../campaign/live-entries.js";
import { store } from "../campaign/store.js";
import { engine } from "../engine/client.js";
import { loadTransport } from "../site/on-demand.js";
import { Members } from "./members.js";
import { syncStep } from "./sync-step.js";

/** @import { LivePlace } from "../campaign/live-entries.js" */
/** @import { LiveDecision, LiveMemory, LiveNews } from "../engine/protocol.js" */
/** @import { TableConnection } from "./transport/transport.js" */
/** @import { LiveStatus } from "./live-table.js" */

/** A step that failed is tried again after this long. */
const RETRY_MS = 3000;

/** Whether the player is in the middle of a text, which is published once its field is left. */
const isTyping = () =>
  store.record.merge !== "" &&
  document.hasFocus() &&
  Boolean(document.activeElement?.matches("textarea, input[type=text]"));

export class Session {
  /** @type {TableConnection | undefined} */
  #connection;
  /** @type {string[]} The heads that have arrived, and that no step has taken in yet. */
  #heads = [];
  /** @type {LiveDecision} */
  #decision = "";
  /** @type {{ news: LiveNews, memory: LiveMemory, count: number } | undefined} */
  #latest;
  /** @type {Promise<void> | undefined} The step that has yet to begin. */
  #nextStep;
  /** @type {Promise<void>} */
  #running = Promise.resolve();
  #problem = "";
  #isNewer = false;
  #members = new Members(() => this.#onChange());
  #listening = new AbortController();
  #id;
  #onChange;
  #onNews;

  /**
   * @param {string} id
   * @param {() => void} onChange The function to call when the `status` may have changed.
   * @param {(news: LiveNews) => void} onNews
   */
  constructor(id, onChange, onNews) {
    this.#id = id;
    this.#onChange = onChange;
    this.#onNews = onNews;
  }

  /** @param {LivePlace} place */
  async start({ secret, relays, signingKey }) {
    const { signal } = this.#listening;
    const key = lastDateKey(this.#id);
    const [{ TableConnection }, lastDate] = await Promise.all([
      loadTransport(),
      database.readOrRecall((reader) => reader.get(key)),
    ]);
    if (signal.aborted) return;
    this.#connection = new TableConnection({
      secret,
      relays,
      signingKey,
      lastDate: Number(lastDate ?? 0),
      saveLastDate: async (seconds) => void (await database.write([[key, seconds]])),
      onHead: (text) => {
        this.#heads.push(text);
        return this.#step();
      },
      onPresence: (sender, text, isFresh) => this.#hearOf(sender, text, isFresh),
      onChange: this.#onChange,
    });
    store.addEventListener("change", () => this.#followStore(), { signal });
    engine.addEventListener("change", () => this.#followStore(), { signal });
    document.addEventListener("focusout", () => setTimeout(() => this.#offer()), { signal });
    document.addEventListener("visibilitychange", () => this.#offer(), { signal });
    this.#connection.start();
    this.#step();
  }

  stop() {
    this.#listening.abort();
    this.#members.stop();
    this.#connection?.stop();
  }

  /** @param {LiveDecision} decision What to do with the changes that `status.asks` names. */
  decide(decision) {
    this.#decision = decision;
    this.#step();
  }

  /** @returns {LiveStatus} */
  get status() {
    const connection = this.#connection?.status;
    const { news, memory } = this.#latest ?? {};
    /** @type {LiveStatus["state"]} */
    let state = "live";
    const isStuck = this.#problem !== "" || this.#isNewer || connection?.isTooLarge;
    if (connection?.state === "offline" || isStuck) state = "offline";
    else if (connection?.state !== "online" || !memory?.base) state = "connecting";
    else if ((store.record.live?.lastShared ?? 0) > memory.confirmed) state = "sending";
    return {
      state,
      hasTable: Boolean(memory?.base),
      hasHeard: connection?.hasHeard ?? false,
      relays: connection?.relays ?? [],
      members: this.#members.present,
      asks: news?.asks ?? [],
      heaviest: connection?.isTooLarge ? (news?.heaviest ?? []) : null,
      isClockWrong: connection?.isClockWrong ?? false,
      isNewer: this.#isNewer,
      problem: this.#problem,
    };
  }

  #followStore() {
    const place = store.record.live;
    if (!place || store.id !== this.#id || engine.state !== "ready") return;
    const proposed = this.#latest?.count ?? -1;
    if (place.lastShared > proposed && !this.#problem) this.#step();
    this.#sayWhoIsHere(place);
    this.#onChange();
  }

  /** @param {LivePlace} place */
  #sayWhoIsHere({ name }) {
    const lacksTable = this.#latest !== undefined && !this.#latest.memory.base;
    const presence = { name, seat: store.views?.seat_name ?? "", lacksTable };
    this.#connection?.setPresence(JSON.stringify(presence));
  }

  /** @type {(sender: string, text: string, isFresh: boolean) => void} */
  #hearOf(sender, text, isFresh) {
    // A newcomer who found no head shows that a relay has forgotten the table.
    if (isFresh && this.#members.hear(sender, text).lacksTable) this.#connection?.recheck();
  }

  /** Takes one more step, after the one that is under way. Calls in between share that step. */
  #step() {
    this.#nextStep ??= this.#running.then(() => {
      this.#nextStep = undefined;
      return this.#sync();
    });
    this.#running = this.#nextStep;
    return this.#nextStep;
  }

  async #sync() {
    const [heads, decision] = [this.#heads.splice(0), this.#decision];
    while (!this.#listening.signal.aborted) {
      try {
        if (engine.state !== "ready") await store.query({ op: "view" });
        const synced = await syncStep(this.#id, heads, decision);
        if (synced) this.#take(synced);
        return;
      } catch {
        // The engine or the disk failed, and each tells the player by itself.
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
    }
  }

  /** @param {import("./sync-step.js").Synced} synced */
  #take(synced) {
    if ("problem" in synced) this.#problem = synced.problem;
    else {
      this.#latest = synced;
      this.#isNewer ||= synced.news.is_newer;
      if (synced.news.asks.length === 0) this.#decision = "";
      this.#onNews(synced.news);
    }
    this.#offer();
    this.#followStore();
  }

  #offer() {
    if (!this.#latest) return;
    const { news, memory } = this.#latest;
    const isStopped = this.#isNewer || this.#problem !== "" || memory.held !== "";
    const base = isStopped ? null : memory.base;
    const holdsBack = isStopped || (isTyping() && !document.hidden);
    this.#connection?.offer({ base, proposal: holdsBack ? null : news.proposal });
  }
}
