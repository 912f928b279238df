/** Keeps one relay connected and up to date, for as long as the table is open. */

import { Alarm } from "./alarm.js";
import { Failure, isAboutDate, isAccident, PROBLEMS } from "./failure.js";
import { FIRST_REST_MS } from "./pace.js";
import { isRelayAddress } from "./relay-address.js";
import { RelayReader } from "./relay-reader.js";
import { RelaySocket } from "./relay-socket.js";
import { RelayWriter } from "./relay-writer.js";

/** @import { Received, TableEvents } from "./events.js" */
/** @import { Reason } from "./failure.js" */
/** @import { Message, Outgoing } from "./outgoing.js" */

/**
 * What a table's relays share.
 *
 * @typedef {object} Table
 * @property {TableEvents} events
 * @property {Outgoing} outgoing
 * @property {number} lastDate
 * @property {(date: number) => Promise<void>} saveDate
 * @property {(received: Received, isLive: boolean) => Promise<void>} take
 * @property {() => void} onChange
 */

/**
 * @typedef {object} RelayStatus
 * @property {string} url
 * @property {"connecting" | "working" | "resting" | "dropped"} state
 * @property {string} problem In Portuguese. Empty if there is none.
 */

const FIRST_PATIENCE_MS = 4000;
const MAX_PATIENCE_MS = 32_000;
const FIRST_RETRY_MS = 500;
const MAX_RETRY_MS = 30_000;
/** A connection that lasted this long was a good one, and its end is nobody's fault. */
const STEADY_MS = 30_000;
/** After this long with no message, the relay is asked something, to see whether it is there. */
const IDLE_MS = 25_000;

export class Relay {
  /** Whether it has ever sent all of its stored events, and the page has dealt with them. */
  hasHeard = false;
  #url;
  #table;
  #alarm = new Alarm();
  /** @type {RelaySocket | null} */
  #socket = null;
  /** @type {RelayReader | null} */
  #reader = null;
  #isListening = false;
  #isStopped = false;
  #isDropped = false;
  /** @type {Reason | null} Why the last connection failed, until the relay works again. */
  #problem = null;
  #patienceMs = FIRST_PATIENCE_MS;
  #retryMs = FIRST_RETRY_MS;
  #connectAt = 0;
  #connectedAt = 0;
  /** A relay that refused a connection's requests is left alone until then, whatever happens. */
  #restUntil = 0;

  /**
   * @param {string} url
   * @param {Table} table
   */
  constructor(url, table) {
    this.#url = url;
    this.#table = table;
    this.writer = new RelayWriter(table);
    if (!isRelayAddress(url)) {
      this.#isDropped = true;
      this.#problem = "unreachable";
    }
  }

  /** @returns {RelayStatus} */
  get status() {
    const url = this.#url;
    const reason = this.#problem ?? this.writer.problem;
    if (reason) {
      return { url, state: this.#isDropped ? "dropped" : "resting", problem: PROBLEMS[reason] };
    }
    const [head] = this.#table.outgoing.heads;
    const problem = head && !this.writer.fits(head) ? PROBLEMS["too-large"] : "";
    return { url, state: this.#isWorking ? "working" : "connecting", problem };
  }

  get #isWorking() {
    return this.#isListening && this.writer.isProven;
  }

  /** Runs until `stop`, or until the relay is dropped. */
  async run() {
    while (!this.#isStopped && !this.#isDropped) {
      const wait = Math.max(this.#connectAt, this.#restUntil) - performance.now();
      if (wait > 0) await this.#alarm.sleep(wait);
      else await this.#connectOnce();
    }
  }

  stop() {
    this.#isStopped = true;
    this.#hangUp();
  }

  /** Starts over on a new socket, since the present one may have died without a word. */
  reconnect() {
    this.#connectAt = 0;
    this.#retryMs = FIRST_RETRY_MS;
    if (this.#problem && isAccident(this.#problem) && !this.#isDropped) this.#problem = null;
    // A phone that wakes fires several events at once, and one new socket serves them all.
    const isNew = !this.#isListening && performance.now() - this.#connectedAt < FIRST_RETRY_MS;
    if (isNew) this.#alarm.ring();
    else this.#hangUp();
  }

  recheck() {
    this.#reader?.recheck();
  }

  /** Makes it look again at what there is to send. */
  nudge() {
    this.#alarm.ring();
  }

  #hangUp() {
    const socket = this.#socket;
    this.#socket = null;
    this.#isListening = false;
    socket?.close("unreachable");
    this.#alarm.ring();
  }

  async #connectOnce() {
    this.#connectedAt = performance.now();
    let socket = null;
    try {
      socket = new RelaySocket(this.#url, {
        patience: () => this.#patienceMs,
        authenticate: (challenge) =>
          this.#table.events.authentication(this.#url, challenge, this.writer.dates.now),
        onFailure: () => this.#alarm.ring(),
      });
      this.#socket = socket;
      await socket.open();
      await this.#serve(socket);
    } catch (error) {
      if (!(error instanceof Failure)) reportError(error);
      const reason = error instanceof Failure ? error.reason : "refused";
      const didHangUp = socket !== this.#socket;
      if (!didHangUp) this.#noteFailure(reason);
    }
    this.#hangUp();
    this.#reader = null;
    this.#table.onChange();
  }

  /**
   * Does one thing at a time, so nothing is published before the stored events have been dealt
   * with. It ends only by throwing.
   *
   * @param {RelaySocket} socket
   */
  async #serve(socket) {
    const reader = new RelayReader(socket, this.#table, () => this.#alarm.ring());
    this.#reader = reader;
    while (!socket.failure) {
      if (this.#isWorking || (this.#isListening && this.writer.problem)) this.#problem = null;
      this.#table.onChange();

      const message = this.writer.nextMessage(reader.holdings);
      const writeWait = message?.packed && !reader.isBehind ? this.writer.pace.wait : Infinity;
      const idleWait = socket.lastHeardAt + IDLE_MS - performance.now();
      if (reader.wait === 0) await this.#subscribe(socket, reader);
      else if (message && writeWait === 0) await this.#publish(message, socket, reader);
      else if (idleWait <= 0) await this.#checkIdle(reader);
      else await this.#alarm.sleep(Math.min(reader.wait, writeWait, idleWait));
    }
    throw socket.failure;
  }

  /**
   * @param {RelaySocket} socket
   * @param {RelayReader} reader
   */
  async #subscribe(socket, reader) {
    await reader.subscribe();
    this.hasHeard = true;
    this.#isListening = !socket.failure;
  }

  /**
   * @param {Message} message
   * @param {RelaySocket} socket
   * @param {RelayReader} reader
   */
  async #publish(message, socket, reader) {
    const startedAt = performance.now();
    await this.writer.publish(message, socket, reader);
    if (!reader.holdings.hasHead(message.stamp)) return;
    // Only a head is large enough to show that the signal has improved.
    this.#retryMs = FIRST_RETRY_MS;
    if (performance.now() - startedAt < FIRST_PATIENCE_MS / 2) this.#patienceMs = FIRST_PATIENCE_MS;
  }

  /**
   * A relay that has lost this phone's presence has probably lost the heads too.
   *
   * @param {RelayReader} reader
   */
  async #checkIdle(reader) {
    const heldDate = () => reader.holdings.dateOf("presence", this.#table.events.sender);
    const before = heldDate();
    await reader.readOwnSlot("presence");
    if (heldDate() < before) reader.recheck();
  }

  /** @param {Reason} reason */
  #noteFailure(reason) {
    const now = performance.now();
    if (this.#isListening && now - this.#connectedAt > STEADY_MS) this.#retryMs = FIRST_RETRY_MS;
    // A connection that was good gets one more try before the player hears of it.
    const isForgiven = isAccident(reason) && this.#isListening && this.#retryMs === FIRST_RETRY_MS;
    if (!isForgiven) this.#problem = reason;

    this.#connectAt = now + this.#retryMs;
    this.#retryMs = Math.min(2 * this.#retryMs, MAX_RETRY_MS);
    if (reason === "silent") this.#patienceMs = Math.min(2 * this.#patienceMs, MAX_PATIENCE_MS);
    else if (reason === "restricted") this.#isDropped = true;
    else if (isAboutDate(reason)) this.writer.dates.noteRefused(reason, this.writer.dates.now);
    else if (!isAccident(reason)) this.#restUntil = now + FIRST_REST_MS;
  }
}
