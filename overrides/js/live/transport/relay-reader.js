/** Reads a table from one connection to a relay, and keeps track of what the relay holds. */

import { Alarm } from "./alarm.js";
import { Holdings } from "./holdings.js";

/** @import { NostrEvent } from "./signing.js" */
/** @import { Reason } from "./failure.js" */
/** @import { Table } from "./relay.js" */
/** @import { RelaySocket } from "./relay-socket.js" */
/** @import { Slot } from "./sealing.js" */

const MIN_RECHECK_GAP_MS = 10_000;
// A relay sends at most a few hundred stored events, and a table has a dozen.
const MAX_UNREAD_EVENTS = 2000;

export class RelayReader {
  holdings = new Holdings();
  #socket;
  #table;
  #onChange;
  #unsubscribe = () => {};
  /** When to subscribe next, on the page's monotonic clock. */
  #subscribeAt = 0;
  #lastRecheckAt = -Infinity;
  #lastClosedAt = -Infinity;
  #unreadCount = 0;
  #eventRead = new Alarm();
  /** @type {Promise<void>} */
  #reading = Promise.resolve();

  /**
   * @param {RelaySocket} socket
   * @param {Table} table
   * @param {() => void} onChange
   */
  constructor(socket, table, onChange) {
    this.#socket = socket;
    this.#table = table;
    this.#onChange = onChange;
  }

  /** The milliseconds until `subscribe` is due. */
  get wait() {
    return Math.max(0, this.#subscribeAt - performance.now());
  }

  /** Whether the page has yet to deal with an event that has arrived. */
  get isBehind() {
    return this.#unreadCount > 0;
  }

  /** Resolves once the page has dealt with the events that have arrived so far. */
  caughtUp() {
    return this.#reading;
  }

  /**
   * Whether a condition on the holdings comes true in time.
   *
   * @param {() => boolean} condition
   * @param {number} milliseconds
   */
  async comesTrue(condition, milliseconds) {
    const deadline = performance.now() + milliseconds;
    while (!condition() && performance.now() < deadline) {
      await this.#eventRead.sleep(deadline - performance.now());
    }
    await this.caughtUp();
    return condition();
  }

  /** Asks to subscribe again: at once, or as soon as the last recheck is far enough behind. */
  recheck() {
    if (this.#subscribeAt !== Infinity) return;
    this.#subscribeAt = Math.max(performance.now(), this.#lastRecheckAt + MIN_RECHECK_GAP_MS);
    this.#lastRecheckAt = this.#subscribeAt;
    this.#onChange();
  }

  /** Learns from scratch what the relay holds, and goes on listening. */
  async subscribe() {
    // The old subscription lasts until the new one is live, so that there is no gap.
    const endOld = this.#unsubscribe;
    this.#subscribeAt = Infinity;
    const holdings = new Holdings();
    this.holdings = holdings;
    this.#unsubscribe = await this.#socket.subscribe(this.#table.events.tableFilter, {
      onEvent: (event, isLive) => this.#read(event, isLive, holdings),
      onClosed: (reason) => this.#onClosed(reason),
    });
    endOld();
    await this.caughtUp();
  }

  /**
   * Asks the relay what it has stored in one of this phone's slots.
   *
   * @param {Slot} slot
   */
  async readOwnSlot(slot) {
    const { events } = this.#table;
    const stored = new Holdings();
    const unsubscribe = await this.#socket.subscribe(events.ownSlotFilter(slot), {
      onEvent: (event, isLive) => {
        if (!isLive) this.#read(event, false, stored);
      },
    });
    unsubscribe();
    await this.caughtUp();
    this.holdings.copySlot(stored, slot, events.sender);
  }

  /** @param {Reason} reason */
  #onClosed(reason) {
    const now = performance.now();
    const isRepeated = now - this.#lastClosedAt < MIN_RECHECK_GAP_MS;
    this.#lastClosedAt = now;
    if (isRepeated || reason === "restricted" || reason === "rate-limited") {
      this.#socket.close(reason);
    } else {
      this.#subscribeAt = now;
      this.#onChange();
    }
  }

  /**
   * @param {NostrEvent} event
   * @param {boolean} isLive
   * @param {Holdings} holdings
   */
  #read(event, isLive, holdings) {
    if (++this.#unreadCount > MAX_UNREAD_EVENTS) this.#socket.close("flooding");
    this.#reading = this.#reading
      .then(async () => {
        const received = await this.#table.events.read(event);
        if (!received) return;
        // A newcomer has only the relays to learn from, so this is when a forgotten head matters.
        const isNewcomer = isLive && !holdings.knows(received.sender);
        if (isNewcomer && received.sender !== this.#table.events.sender) this.recheck();
        holdings.note(received);
        this.#eventRead.ring();
        await this.#table.take(received, isLive);
      })
      .catch(reportError)
      .then(() => {
        if (--this.#unreadCount === 0) this.#onChange();
      });
  }
}
