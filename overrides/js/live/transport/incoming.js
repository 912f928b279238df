/** Hands the page each head and each presence once, however many relays bring it. */

import { toHex, toUtf8 } from "./bytes.js";

/** @import { Received } from "./events.js" */

/**
 * @typedef {object} Listeners
 * @property {(text: string) => unknown} onHead Calls never overlap: a promise is waited for.
 * @property {(sender: string, text: string, isFresh: boolean) => void} onPresence
 */

const MAX_HEADS_REMEMBERED = 1000;
// A phone may miss one heartbeat and still count as present.
const FRESH_MS = 150_000;
// A presence older than this is a replay, however wrong its sender's clock may be.
const MAX_CLOCK_ERROR_MS = 26 * 60 * 60_000;

export class Incoming {
  #listeners;
  /** @type {Map<string, Promise<unknown>>} The call to `onHead` for each text, by its hash. */
  #heads = new Map();
  /** @type {Promise<unknown>} */
  #lastCall = Promise.resolve();
  /** @type {Map<string, number>} The time of the latest presence, by sender. */
  #presences = new Map();

  /** @param {Listeners} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
  }

  /**
   * Resolves once the page has dealt with this head, whichever relay brought it first.
   *
   * @param {Received} head
   */
  async takeHead({ text }) {
    const hash = toHex(new Uint8Array(await crypto.subtle.digest("SHA-256", toUtf8(text))));
    if (!this.#heads.has(hash)) {
      this.#lastCall = this.#lastCall
        .then(() => this.#listeners.onHead(text))
        .catch((error) => {
          // The page gets another chance when a relay next sends this head.
          this.#heads.delete(hash);
          reportError(error);
        });
      this.#heads.set(hash, this.#lastCall);
      if (this.#heads.size > MAX_HEADS_REMEMBERED) {
        const [oldest] = this.#heads.keys();
        this.#heads.delete(oldest);
      }
    }
    await this.#heads.get(hash);
  }

  /**
   * @param {Received} presence
   * @param {boolean} isLive Whether the relay passed it on as just published.
   */
  takePresence({ sender, stamp, text: json }, isLive) {
    const { text } = JSON.parse(json);
    const time = Number(stamp);
    const isFresh = Math.abs(Date.now() - time) < (isLive ? MAX_CLOCK_ERROR_MS : FRESH_MS);
    const isNews = time > (this.#presences.get(sender) ?? 0);
    if (typeof text !== "string" || !isNews) return;
    this.#presences.set(sender, time);
    this.#listeners.onPresence(sender, text, isFresh);
  }
}
