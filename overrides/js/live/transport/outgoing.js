/** What this phone wants the relays to hold: its offer of heads, and its presence. */

import { toUtf8 } from "./bytes.js";
import { eventBytes } from "./events.js";
import { MAX_UNPACKED_BYTES, pack } from "./packing.js";

/** @import { Bytes } from "./bytes.js" */
/** @import { Slot } from "./sealing.js" */

/** @typedef {{ stamp: string, text: string }} Head */

/**
 * A text on its way to a slot. Until it is compressed, `packed` is null and `eventBytes` is 0.
 *
 * @typedef {Head & { slot: Slot, packed: Bytes | null, eventBytes: number }} Message
 */

export class Outgoing {
  /** @type {Message[]} The proposal, if there is one, and then the base, if there is one. */
  heads = [];
  /** @type {Message} */
  presence;
  /** @type {string | null} Until there is a text, an empty presence serves to try the relays. */
  #presenceText = null;
  #presenceTime = 0;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.presence = this.#newPresence();
  }

  /** @param {{ base: Head | null, proposal: Head | null }} offer */
  offer({ base, proposal }) {
    this.heads = [proposal, base]
      .filter((head) => head !== null)
      .map(
        (head) => this.heads.find(({ text }) => text === head.text) ?? this.#message("head", head),
      );
    this.#onChange();
  }

  /** @param {string} text */
  setPresence(text) {
    if (text === this.#presenceText) return;
    this.#presenceText = text;
    this.renewPresence();
  }

  renewPresence() {
    this.presence = this.#newPresence();
  }

  /** @param {number} milliseconds */
  isPresenceOlderThan(milliseconds) {
    return Math.abs(Date.now() - this.#presenceTime) > milliseconds;
  }

  /**
   * The others ignore a presence older than one they have seen, so this phone's must stay the
   * latest even if its clock has been set back.
   *
   * @param {number} time That of a presence of this phone's which a relay holds.
   */
  outdoPresence(time) {
    if (time <= this.#presenceTime) return;
    this.#presenceTime = time;
    this.renewPresence();
  }

  #newPresence() {
    this.#presenceTime = Math.max(Date.now(), this.#presenceTime + 1);
    const stamp = String(this.#presenceTime);
    const text = JSON.stringify({ stamp, text: this.#presenceText });
    return this.#message("presence", { stamp, text });
  }

  /**
   * @param {Slot} slot
   * @param {Head} head
   */
  #message(slot, { stamp, text }) {
    /** @type {Message} */
    const message = { slot, stamp, text, packed: null, eventBytes: 0 };
    const bytes = toUtf8(text);
    if (bytes.length > MAX_UNPACKED_BYTES) return { ...message, eventBytes: Infinity };
    pack(bytes).then((packed) => {
      message.packed = packed;
      message.eventBytes = eventBytes(packed);
      this.#onChange();
    });
    return message;
  }
}
