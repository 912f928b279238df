/** @import { Received } from "./events.js" */
/** @import { Slot } from "./sealing.js" */

/** What one relay has been seen to hold, in each phone's slots. */
export class Holdings {
  /** @type {Record<Slot, Map<string, { date: number, stamp: string }>>} By sender. */
  #slots = { head: new Map(), presence: new Map() };

  /** @param {Received} received */
  note({ slot, sender, date, stamp }) {
    if (date >= this.dateOf(slot, sender)) this.#slots[slot].set(sender, { date, stamp });
  }

  /**
   * Takes a later look's word for one slot, even if it found the slot empty.
   *
   * @param {Holdings} other
   * @param {Slot} slot
   * @param {string} sender
   */
  copySlot(other, slot, sender) {
    const held = other.#slots[slot].get(sender);
    if (held) this.#slots[slot].set(sender, held);
    else this.#slots[slot].delete(sender);
  }

  /**
   * @param {Slot} slot
   * @param {string} sender
   */
  dateOf(slot, sender) {
    return this.#slots[slot].get(sender)?.date ?? 0;
  }

  /**
   * @param {Slot} slot
   * @param {string} sender
   */
  stampOf(slot, sender) {
    return this.#slots[slot].get(sender)?.stamp;
  }

  /** @param {string} sender */
  knows(sender) {
    return this.#slots.head.has(sender) || this.#slots.presence.has(sender);
  }

  /** @param {string} stamp */
  hasHead(stamp) {
    return [...this.#slots.head.values()].some((held) => held.stamp === stamp);
  }
}
