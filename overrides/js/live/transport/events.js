/** Writes and reads a table's Nostr events. */

import { unpack } from "./packing.js";
import { seal, sealedLength, TAG_BYTES, unseal } from "./sealing.js";
import { senderOf, signed } from "./signing.js";

/** @import { NostrEvent, UnsignedEvent } from "./signing.js" */
/** @import { Bytes } from "./bytes.js" */
/** @import { Slot, TableKeys } from "./sealing.js" */

/**
 * What an event turned out to hold.
 *
 * @typedef {{ slot: Slot, sender: string, date: number, stamp: string, text: string }} Received
 */

/** The default limit of strfry, which applies to the event's whole JSON. */
export const MAX_EVENT_BYTES = 65_536;

const TABLE_KIND = 31733;
const AUTH_KIND = 22242;
const LIFETIME_SECONDS = 60 * 24 * 60 * 60;

/** @type {(tag: string, date: number, content: string) => UnsignedEvent} */
const unsigned = (tag, date, content) => ({
  kind: TABLE_KIND,
  created_at: date,
  tags: [
    ["d", tag],
    ["expiration", String(date + LIFETIME_SECONDS)],
  ],
  content,
});

/**
 * The size of the serialised event that would carry these bytes. All of it is ASCII.
 *
 * @param {Bytes} packed
 */
export function eventBytes(packed) {
  const empty = unsigned("0".repeat(2 * TAG_BYTES), Math.floor(Date.now() / 1000), "");
  const signature = { pubkey: "0".repeat(64), id: "0".repeat(64), sig: "0".repeat(128) };
  return JSON.stringify({ ...empty, ...signature }).length + sealedLength(packed.length);
}

/**
 * The encryption covers this, so a copy under another sender, date or slot does not decrypt. That
 * is why no signature needs checking here: signatures are for the relays.
 *
 * @type {(slot: Slot, sender: string, date: number) => string}
 */
const label = (slot, sender, date) => `${slot} ${sender} ${date}`;

export class TableEvents {
  #keys;
  #signingKey;
  /** @type {{ packed: Bytes, date: number, event: Promise<NostrEvent> } | null} */
  #latest = null;

  /**
   * @param {TableKeys} keys
   * @param {string} signingKey
   */
  constructor(keys, signingKey) {
    this.#keys = keys;
    this.#signingKey = signingKey;
    this.sender = senderOf(signingKey);
  }

  /** Asks for all of the table's slots. It has no `since`, because phones' clocks disagree. */
  get tableFilter() {
    return { kinds: [TABLE_KIND], "#d": Object.values(this.#keys.tags) };
  }

  /** @param {Slot} slot */
  ownSlotFilter(slot) {
    return { kinds: [TABLE_KIND], authors: [this.sender], "#d": [this.#keys.tags[slot]] };
  }

  /**
   * Signing is slow on a phone, so relays that want the same text and date share one event.
   *
   * @param {Slot} slot
   * @param {Bytes} packed
   * @param {number} date
   */
  write(slot, packed, date) {
    if (this.#latest?.packed !== packed || this.#latest.date !== date) {
      const event = seal(this.#keys.key, packed, label(slot, this.sender, date)).then((content) =>
        signed(unsigned(this.#keys.tags[slot], date, content), this.#signingKey),
      );
      this.#latest = { packed, date, event };
    }
    return this.#latest.event;
  }

  /**
   * The answer to a relay's challenge (NIP-42).
   *
   * @param {string} relay
   * @param {string} challenge
   * @param {number} date
   */
  authentication(relay, challenge, date) {
    const tags = [
      ["relay", relay],
      ["challenge", challenge],
    ];
    return signed({ kind: AUTH_KIND, created_at: date, tags, content: "" }, this.#signingKey);
  }

  /**
   * @param {NostrEvent} event Whatever a relay sent as one.
   * @returns {Promise<Received | null>} Null unless a holder of the invitation wrote it properly.
   */
  async read(event) {
    try {
      const { pubkey: sender, created_at: date, tags, content } = event;
      if (typeof sender !== "string" || !Number.isSafeInteger(date)) return null;
      const tag = tags.find(([name]) => name === "d")?.[1];
      const slot = tag === this.#keys.tags.head ? "head" : "presence";
      const text = await unpack(await unseal(this.#keys.key, content, label(slot, sender, date)));
      const { stamp } = JSON.parse(text);
      return typeof stamp === "string" ? { slot, sender, date, stamp, text } : null;
    } catch {
      return null;
    }
  }
}
