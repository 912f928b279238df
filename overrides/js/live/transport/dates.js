/** Chooses the `created_at` of the events for one relay, in seconds. */

/** @import { Reason } from "./failure.js" */
/** @import { Slot } from "./sealing.js" */

/** The corrections to try when a relay refuses the phone's time, the likeliest first. */
const CORRECTIONS = [-60, 60, -30, 30, -15, 15, -180, 180, -1500, 1500].map(
  (minutes) => 60 * minutes,
);

/**
 * Each relay has dates of its own. One that took a date from the future needs later ones still,
 * which a stricter relay would refuse.
 */
export class Dates {
  /** @type {Record<Slot, number>} */
  #lastSent;
  #correction = 0;
  #untried = CORRECTIONS;

  /** @param {number} lastDate The latest date that this phone has ever sent. */
  constructor(lastDate) {
    this.#lastSent = { head: lastDate, presence: lastDate };
  }

  get now() {
    return Math.floor(Date.now() / 1000) + this.#correction;
  }

  get isClockWrong() {
    return this.#untried !== CORRECTIONS;
  }

  /**
   * An event replaces another only if it is later: in a tie, the lower id stays.
   *
   * @param {Slot} slot
   * @param {number} storedDate The date of the relay's copy.
   */
  next(slot, storedDate) {
    return Math.max(this.now, this.#lastSent[slot] + 1, storedDate + 1);
  }

  /**
   * @param {Slot} slot
   * @param {number} date
   */
  noteSent(slot, date) {
    this.#lastSent[slot] = date;
  }

  /**
   * @param {Reason} reason
   * @param {number} date The date that was refused.
   */
  noteRefused(reason, date) {
    const wasPushedAhead = date > this.now && Object.values(this.#lastSent).includes(date);
    this.#lastSent = { head: 0, presence: 0 };
    // The clock may be right by now, with only the last date left over from when it was not.
    if (wasPushedAhead && reason !== "date-behind") return;

    const [next = 0, ...others] = this.#untried.filter((correction) => {
      if (reason === "date-ahead") return correction < this.#correction;
      if (reason === "date-behind") return correction > this.#correction;
      return true;
    });
    this.#correction = next;
    // When every correction has failed, the search starts over.
    this.#untried = next === 0 ? [...CORRECTIONS] : others;
  }
}
