/** Decides what one relay should be sent, sends it, and learns from the answer. */

import { Dates } from "./dates.js";
import { MAX_EVENT_BYTES } from "./events.js";
import { Failure, isAboutDate } from "./failure.js";
import { Pace } from "./pace.js";

/** @import { Reason } from "./failure.js" */
/** @import { Holdings } from "./holdings.js" */
/** @import { Message } from "./outgoing.js" */
/** @import { Table } from "./relay.js" */
/** @import { RelayReader } from "./relay-reader.js" */
/** @import { RelaySocket } from "./relay-socket.js" */

/**
 * How many failures in a row are retried without a rest, for the reasons that a retry may mend.
 *
 * @type {Partial<Record<Reason, number>>}
 */
const QUICK_RETRIES = {
  "auth-required": 1,
  "not-stored": 1,
  superseded: 2,
  "date-ahead": 4,
  "date-behind": 4,
  "date-wrong": 4,
};

/** Relays may send an event to its subscribers a moment after their OK. */
const ECHO_MS = 800;

/** It outlives connections, so that reconnecting cuts no rest short. */
export class RelayWriter {
  pace = new Pace();
  /** Whether the relay has stored an event of this phone's, and not failed one since. */
  isProven = false;
  /** @type {Reason | null} Why the relay was rested, until it stores an event again. */
  problem = null;
  #table;
  #maxEventBytes = MAX_EVENT_BYTES;
  #failureCount = 0;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.dates = new Dates(table.lastDate);
  }

  /** @param {Message} message */
  fits(message) {
    return message.eventBytes <= this.#maxEventBytes;
  }

  /**
   * What the relay lacks. While there is a proposal the base is not sent, since they share a slot.
   *
   * @param {Holdings} holdings
   */
  nextMessage(holdings) {
    const { outgoing, events } = this.#table;
    const head = outgoing.heads.find((each) => this.fits(each));
    if (head && !holdings.hasHead(head.stamp)) return head;
    const { presence } = outgoing;
    const hasPresence = holdings.stampOf("presence", events.sender) === presence.stamp;
    return this.fits(presence) && !(hasPresence && this.isProven) ? presence : null;
  }

  /**
   * Sends a message, unless it stops being the next one meanwhile, and reads it back.
   *
   * @param {Message} message
   * @param {RelaySocket} socket
   * @param {RelayReader} reader
   */
  async publish(message, socket, reader) {
    const { events, saveDate } = this.#table;
    const { slot, packed } = message;
    if (!packed) return;
    const date = this.dates.next(slot, reader.holdings.dateOf(slot, events.sender));
    const [event] = await Promise.all([events.write(slot, packed, date), saveDate(date)]);
    if (socket.failure || reader.isBehind || this.nextMessage(reader.holdings) !== message) return;

    this.dates.noteSent(slot, date);
    this.pace.noteSent();
    let refusal;
    try {
      refusal = await socket.publish(event);
    } catch (failure) {
      this.isProven = false;
      throw failure;
    }
    if (refusal === null || refusal === "superseded") {
      refusal = await this.#readBack(message, date, reader);
    }
    if (refusal) this.#noteRefused(refusal, message, date);
    else this.#noteStored();
  }

  /**
   * An OK proves nothing. Until a relay has stored something, neither does its echo of an event,
   * which it might pass on without keeping.
   *
   * @param {Message} message
   * @param {number} date
   * @param {RelayReader} reader
   * @returns {Promise<Reason | null>}
   */
  async #readBack({ slot, stamp }, date, reader) {
    const { sender } = this.#table.events;
    const isHeld = () => reader.holdings.stampOf(slot, sender) === stamp;
    if (this.isProven && (await reader.comesTrue(isHeld, ECHO_MS))) return null;
    await reader.readOwnSlot(slot);
    if (isHeld()) {
      // An event that is stored and was not echoed suggests that the subscription has died.
      if (this.isProven) reader.recheck();
      return null;
    }
    return reader.holdings.dateOf(slot, sender) >= date ? "superseded" : "not-stored";
  }

  #noteStored() {
    this.isProven = true;
    this.problem = null;
    this.#failureCount = 0;
    this.pace.noteStored();
  }

  /**
   * @param {Reason} reason
   * @param {Message} message
   * @param {number} date
   */
  #noteRefused(reason, message, date) {
    if (reason === "restricted") throw new Failure(reason);
    if (reason === "too-large" && message.slot === "head") {
      // The margin saves a refusal for each head that is only a little smaller.
      this.#maxEventBytes = Math.floor(0.9 * message.eventBytes);
      return;
    }
    if (isAboutDate(reason)) this.dates.noteRefused(reason, date);
    if (reason === "not-stored") this.isProven = false;
    if (++this.#failureCount <= (QUICK_RETRIES[reason] ?? 0)) return;

    this.isProven = false;
    this.problem = reason;
    this.pace.rest();
    if (reason === "rate-limited") this.pace.slowDown();
  }
}
