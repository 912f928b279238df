/** One phone's connection to a live table, through all of the table's relays. */

import { MAX_EVENT_BYTES, TableEvents } from "./events.js";
import { Incoming } from "./incoming.js";
import { Outgoing } from "./outgoing.js";
import { Relay } from "./relay.js";
import { deriveKeys } from "./sealing.js";
import { senderOf } from "./signing.js";

/** @import { Received } from "./events.js" */
/** @import { Listeners } from "./incoming.js" */
/** @import { Head } from "./outgoing.js" */
/** @import { RelayStatus } from "./relay.js" */

/**
 * @typedef {object} Settings
 * @property {string} secret
 * @property {string[]} relays
 * @property {string} signingKey This phone's own.
 * @property {number} lastDate What `saveLastDate` was last given, or 0.
 * @property {(seconds: number) => Promise<void>} saveLastDate It is awaited before an event goes.
 * @property {() => void} onChange The status has changed.
 */

/**
 * @typedef {object} Status
 * @property {"connecting" | "online" | "offline"} state It is online once a relay has handed back
 *   something that this phone wrote, and offline when every relay has failed.
 * @property {boolean} hasHeard Some relay has sent all that it stores, and `onHead` has had it.
 * @property {boolean} isTooLarge The head on offer fits no relay that works.
 * @property {boolean} isClockWrong
 * @property {RelayStatus[]} relays
 */

const HEARTBEAT_MS = 60_000;

export class TableConnection {
  #settings;
  #outgoing = new Outgoing(() => this.#onOutgoingChange());
  /** @type {Relay[]} */
  #relays = [];
  /** @type {AbortController | null} It lasts from `start` to `stop`. */
  #running = null;
  #lastDate;
  /** @type {Promise<void>} */
  #dateSaved = Promise.resolve();
  #reportedStatus;

  /** @param {Settings & Listeners} settings */
  constructor(settings) {
    this.#settings = settings;
    this.#lastDate = settings.lastDate;
    /** What the other phones' `onPresence` calls this one. */
    this.sender = senderOf(settings.signingKey);
    this.#reportedStatus = JSON.stringify(this.status);
  }

  start() {
    if (this.#running) return;
    this.#running = new AbortController();
    this.#run(this.#running.signal).catch(reportError);
  }

  /** After this, no listener is called. */
  stop() {
    this.#running?.abort();
    this.#running = null;
    for (const relay of this.#relays) relay.stop();
    this.#relays = [];
  }

  /** Subscribes again on every relay, to notice one that has forgotten the table. */
  recheck() {
    for (const relay of this.#relays) relay.recheck();
  }

  /**
   * Replaces the previous offer. A relay gets the proposal if there is one, and otherwise the base,
   * unless it already holds a head with that stamp.
   *
   * @param {{ base: Head | null, proposal: Head | null }} offer
   */
  offer(offer) {
    this.#outgoing.offer(offer);
  }

  /** @param {string} text */
  setPresence(text) {
    this.#outgoing.setPresence(text);
  }

  /** @returns {Status} */
  get status() {
    /** @type {RelayStatus[]} */
    let relays = this.#relays.map((relay) => relay.status);
    if (relays.length === 0) {
      relays = this.#settings.relays.map((url) => ({ url, state: "connecting", problem: "" }));
    }
    return {
      state: overallState(relays),
      hasHeard: this.#relays.some((relay) => relay.hasHeard),
      isTooLarge: this.#isTooLarge(),
      isClockWrong: this.#relays.some(({ writer }) => writer.dates.isClockWrong),
      relays,
    };
  }

  #isTooLarge() {
    const [head] = this.#outgoing.heads;
    if (!head) return false;
    if (head.eventBytes > MAX_EVENT_BYTES) return true;
    const usable = this.#relays.filter(({ status }) => isUsable(status));
    return usable.length > 0 && !usable.some(({ writer }) => writer.fits(head));
  }

  /** @param {AbortSignal} signal */
  async #run(signal) {
    const { secret, signingKey, relays, onHead, onPresence } = this.#settings;
    const events = new TableEvents(await deriveKeys(secret), signingKey);
    if (signal.aborted) return;
    const incoming = new Incoming({
      onHead: (text) => (signal.aborted ? undefined : onHead(text)),
      onPresence: (...presence) => (signal.aborted ? undefined : onPresence(...presence)),
    });
    /** @type {import("./relay.js").Table} */
    const table = {
      events,
      outgoing: this.#outgoing,
      lastDate: this.#lastDate,
      saveDate: (date) => this.#saveDate(date),
      take: (received, isLive) => this.#take(incoming, received, isLive),
      onChange: () => this.#reportStatus(),
    };
    this.#relays = [...new Set(relays)].map((url) => new Relay(url, table));
    this.#watchPage(signal);
    this.#beatIfDue();
    this.#reportStatus();
    await Promise.all(this.#relays.map((relay) => relay.run()));
  }

  /** @param {AbortSignal} signal */
  #watchPage(signal) {
    const reconnect = () => {
      this.#beatIfDue();
      for (const relay of this.#relays) relay.reconnect();
      this.#reportStatus();
    };
    const reconnectIfVisible = () => {
      if (!document.hidden) reconnect();
    };
    document.addEventListener("visibilitychange", reconnectIfVisible, { signal });
    addEventListener("pageshow", reconnectIfVisible, { signal });
    addEventListener("online", reconnect, { signal });
    addEventListener("offline", () => this.#reportStatus(), { signal });
    const heartbeat = setInterval(() => this.#beatIfDue(), HEARTBEAT_MS);
    signal.addEventListener("abort", () => clearInterval(heartbeat));
  }

  #beatIfDue() {
    if (!document.hidden && this.#outgoing.isPresenceOlderThan(HEARTBEAT_MS / 2)) {
      this.#outgoing.renewPresence();
    }
  }

  /**
   * @param {Incoming} incoming
   * @param {Received} received
   * @param {boolean} isLive
   */
  async #take(incoming, received, isLive) {
    if (received.slot === "head") await incoming.takeHead(received);
    else if (received.sender !== this.sender) incoming.takePresence(received, isLive);
    else this.#outgoing.outdoPresence(Number(received.stamp));
  }

  /** @param {number} date */
  #saveDate(date) {
    if (date > this.#lastDate) {
      this.#lastDate = date;
      // A full disk must not silence the phone: each date is also checked against the relay's copy.
      this.#dateSaved = this.#dateSaved
        .then(() => this.#settings.saveLastDate(date))
        .catch(() => {});
    }
    return this.#dateSaved;
  }

  #onOutgoingChange() {
    for (const relay of this.#relays) relay.nudge();
    this.#reportStatus();
  }

  /** The page hears of it a moment later, so that its listener may call any method here. */
  #reportStatus() {
    queueMicrotask(() => {
      const status = JSON.stringify(this.status);
      if (!this.#running || status === this.#reportedStatus) return;
      this.#reportedStatus = status;
      this.#settings.onChange();
    });
  }
}

/** @param {RelayStatus} relay */
const isUsable = ({ state }) => state === "working" || state === "connecting";

/**
 * @param {RelayStatus[]} relays
 * @returns {Status["state"]}
 */
function overallState(relays) {
  if (!navigator.onLine || !relays.some(isUsable)) return "offline";
  return relays.some(({ state }) => state === "working") ? "online" : "connecting";
}
