/**
 * Keeps the open campaign connected while it is at a live table. One tab holds the connection, under
 * a lock that the tab in front takes, and tells the other tabs how the table stands.
 */

import { store } from "../campaign/store.js";
import { STORAGE_PREFIX } from "../device/storage-prefix.js";
import { toast } from "../widgets/toast.js";
import { leaveTable } from "./places.js";
import { Session } from "./session.js";

/** @import { LiveDecision, LiveNews } from "../engine/protocol.js" */
/** @import { Member } from "./members.js" */

/**
 * @typedef {object} LiveStatus
 * @property {"connecting" | "live" | "sending" | "offline"} state
 * @property {boolean} hasTable Whether this device has ever had the table's state.
 * @property {boolean} hasHeard Whether some relay has said what it holds.
 * @property {{ url: string, state: string, problem: string }[]} relays
 * @property {Member[]} members The others who are there.
 * @property {string[]} asks The changes that wait for the player's decision.
 * @property {string[] | null} heaviest What takes the most room, if the table is too large to send.
 * @property {boolean} isClockWrong
 * @property {boolean} isNewer Whether the table has moved on to a later release.
 * @property {string} problem Why the engine cannot go on with the table.
 */

/** @typedef {{ status?: LiveStatus, rolls?: string[], refusals?: string[], decision?: LiveDecision, asksForStatus?: boolean }} Message */

/** @type {LiveStatus} */
const CONNECTING = {
  state: "connecting",
  hasTable: false,
  hasHeard: false,
  relays: [],
  members: [],
  asks: [],
  heaviest: null,
  isClockWrong: false,
  isNewer: false,
  problem: "",
};
const LOCK = `${STORAGE_PREFIX}live`;
const NOT_LOADED = "A mesa ao vivo não carregou. Confira o sinal e recarregue a página.";
/** More rolls than this at once are a catching up, which the history shows better. */
const MAX_ROLLS_TOLD = 2;

/** Fires "change" when the `status` changes. */
class LiveTable extends EventTarget {
  /** @type {LiveStatus | null} Null outside a live table. */
  status = null;
  /** @type {string[]} Why changes of this device's did not stand, until the player has seen that. */
  refusals = [];
  /** @type {Session | undefined} */
  #session;
  /** The campaign and the link that this tab follows. */
  #following = "";
  /** Aborting gives up the lock, or the wait for it. */
  #claim = new AbortController();
  /** @type {Promise<unknown> | undefined} */
  #leaving;
  #tabs = new BroadcastChannel(LOCK);

  start() {
    this.#tabs.onmessage = ({ data }) => this.#hear(data);
    store.addEventListener("change", () => this.#followStore());
    // A phone freezes the tabs behind, and a frozen tab would hold the lock for ever.
    document.addEventListener("visibilitychange", () => {
      if (this.#following && !this.#session && !document.hidden) this.#claimLock(true);
    });
    this.#followStore();
  }

  /** @param {LiveDecision} decision */
  decide(decision) {
    if (this.#session) this.#session.decide(decision);
    else this.#tabs.postMessage({ decision });
  }

  dismissRefusals() {
    this.refusals = [];
    this.dispatchEvent(new Event("change"));
  }

  #followStore() {
    const place = store.record.live;
    if (place && !HAS_LIVE_TABLE) {
      // The site no longer has the page on which a player could leave, and get the controls back.
      this.#leaving ??= leaveTable().finally(() => {
        this.#leaving = undefined;
      });
      return;
    }
    const following = place ? `${store.id} ${place.secret}` : "";
    if (following === this.#following) return;
    this.#following = following;
    this.refusals = [];
    this.#claim.abort();
    this.#show(place ? CONNECTING : null);
    if (!place) return;
    this.#tabs.postMessage({ asksForStatus: true });
    this.#claimLock(!document.hidden);
  }

  /** @param {boolean} steal Whether to take the lock from the tab that has it. */
  async #claimLock(steal) {
    this.#claim.abort();
    const claim = new AbortController();
    this.#claim = claim;
    const options = steal ? { steal } : { signal: claim.signal };
    try {
      await navigator.locks.request(LOCK, options, () => this.#hold(claim.signal));
    } catch (error) {
      const wasStolen = !claim.signal.aborted && /** @type {Error} */ (error).name === "AbortError";
      if (wasStolen) this.#claimLock(false);
      else if (!claim.signal.aborted) this.#fail();
    }
  }

  /** @param {AbortSignal} signal The signal that ends the session. */
  async #hold(signal) {
    const place = store.record.live;
    if (signal.aborted || !place) return;
    const session = new Session(
      store.id,
      () => this.#report(session),
      (news) => this.#tell(news),
    );
    this.#session = session;
    const ended = new Promise((resolve) => {
      signal.addEventListener("abort", () => {
        session.stop();
        this.#session = undefined;
        resolve(null);
      });
    });
    await Promise.all([session.start(place), ended]);
  }

  /** The transport did not load. It is asked for again when the signal is back. */
  #fail() {
    this.#claim.abort();
    this.#show({ ...CONNECTING, state: "offline", problem: NOT_LOADED });
    addEventListener("online", () => this.#following && this.#claimLock(false), { once: true });
  }

  /** @param {Session} session */
  #report(session) {
    if (session !== this.#session) return;
    const { status } = session;
    if (JSON.stringify(status) === JSON.stringify(this.status)) return;
    this.#tabs.postMessage({ status });
    this.#show(status);
  }

  /** @param {LiveNews} news */
  #tell({ others_rolls: rolls, refusals }) {
    if (rolls.length === 0 && refusals.length === 0) return;
    this.#tabs.postMessage({ rolls, refusals });
    this.#hear({ rolls, refusals });
  }

  /** @param {Message} message */
  #hear({ status, rolls = [], refusals = [], decision, asksForStatus }) {
    if (!this.#following) return;
    if (decision) this.#session?.decide(decision);
    if (asksForStatus && this.#session) this.#tabs.postMessage({ status: this.status });
    if (rolls.length > MAX_ROLLS_TOLD) toast.tell(`${rolls.length} rolagens novas no histórico.`);
    else if (rolls.length > 0) toast.tell(rolls.join(" — "));
    this.refusals.push(...refusals);
    this.#show(status && !this.#session ? status : this.status);
  }

  /** @param {LiveStatus | null} status */
  #show(status) {
    this.status = status;
    if (status) document.documentElement.dataset.live = status.state;
    else delete document.documentElement.dataset.live;
    this.dispatchEvent(new Event("change"));
  }
}

export const liveTable = new LiveTable();
