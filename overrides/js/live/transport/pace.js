/** Decides when one relay may be sent the next event. */

const USUAL_GAP_MS = 1000;
// This keeps under the strictest limit that we know of, which is six events a minute.
const SLOW_GAP_MS = 11_000;
const SLOW_FOR_MS = 10 * 60_000;
export const FIRST_REST_MS = 60_000;
const MAX_REST_MS = 16 * 60_000;

export class Pace {
  #nextAt = 0;
  #slowUntil = 0;
  #restMs = FIRST_REST_MS;

  /** The milliseconds until an event may go. */
  get wait() {
    return Math.max(0, this.#nextAt - performance.now());
  }

  noteSent() {
    const now = performance.now();
    this.#nextAt = now + (now < this.#slowUntil ? SLOW_GAP_MS : USUAL_GAP_MS);
  }

  noteStored() {
    this.#restMs = FIRST_REST_MS;
  }

  /** Each rest in a row is twice as long, since some relays ban a sender after ten refusals. */
  rest() {
    this.#nextAt = performance.now() + this.#restMs;
    this.#restMs = Math.min(2 * this.#restMs, MAX_REST_MS);
  }

  slowDown() {
    this.#slowUntil = performance.now() + SLOW_FOR_MS;
  }
}
