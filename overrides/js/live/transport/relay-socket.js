/** One WebSocket to a relay, with the requests of NIP-01 and NIP-42 as promises. */

import { MAX_EVENT_BYTES } from "./events.js";
import { Failure, isAboutDate, reasonOf } from "./failure.js";

/** @import { NostrEvent } from "./signing.js" */
/** @import { Reason } from "./failure.js" */

/**
 * @typedef {object} Subscriber
 * @property {(event: NostrEvent, isLive: boolean) => void} onEvent
 * @property {(reason: Reason) => void} [onClosed] The relay ended the subscription after its EOSE.
 */

/** @typedef {Reason | null} Refusal Null stands for a yes. */

const MAX_MESSAGE_LENGTH = MAX_EVENT_BYTES + 1024;
const MAX_CHALLENGES = 10;
const CLOSED_FOR_SIZE = 1009;

/**
 * It waits for one answer at a time. If the answer does not come, or the socket closes, the
 * request rejects with a `Failure` and the socket is finished.
 */
export class RelaySocket {
  /** @type {Failure | null} */
  failure = null;
  lastHeardAt = performance.now();
  #socket;
  #options;
  /** @type {Map<string, Subscriber & { isLive: boolean }>} */
  #subscriptions = new Map();
  #subscriptionCount = 0;
  /** @type {{ key: string, resolve(refusal: Refusal): void, reject(failure: Failure): void } | null} */
  #awaited = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #silenceTimer;
  #challengeCount = 0;
  /** @type {{ id: string, refusal?: Refusal } | null} The refusal is missing until the relay answers. */
  #authentication = null;

  /**
   * @param {string} url
   * @param {object} options
   * @param {() => number} options.patience How many milliseconds of silence mean a dead socket.
   * @param {(challenge: string) => NostrEvent} options.authenticate
   * @param {() => void} options.onFailure
   */
  constructor(url, options) {
    this.#options = options;
    try {
      this.#socket = new WebSocket(url);
    } catch {
      throw new Failure("unreachable");
    }
    this.#socket.onopen = () => this.#settle("open", null);
    this.#socket.onmessage = ({ data }) => this.#receive(data);
    this.#socket.onclose = ({ code }) => {
      if (code === CLOSED_FOR_SIZE) this.#settlePublication("too-large");
      this.close("unreachable");
    };
  }

  async open() {
    await this.#answer("open");
  }

  /** @param {Reason} reason */
  close(reason) {
    if (this.failure) return;
    this.failure = new Failure(reason);
    clearTimeout(this.#silenceTimer);
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#awaited?.reject(this.failure);
    this.#awaited = null;
    this.#options.onFailure();
  }

  /**
   * Resolves at the relay's own EOSE, and never on a timer, with a way to unsubscribe.
   *
   * @param {object} filter
   * @param {Subscriber} subscriber
   */
  async subscribe(filter, subscriber) {
    let id = "";
    const refusal = await this.#authenticated(() => {
      id = `s${++this.#subscriptionCount}`;
      this.#subscriptions.set(id, { ...subscriber, isLive: false });
      this.#send("REQ", id, filter);
      return this.#answer(`EOSE ${id}`);
    });
    if (refusal) throw new Failure(refusal);
    return () => {
      if (this.#subscriptions.delete(id)) this.#send("CLOSE", id);
    };
  }

  /**
   * Sends an event once. If the relay wants authentication first, that is done before this resolves.
   *
   * @param {NostrEvent} event
   */
  async publish(event) {
    this.#send("EVENT", event);
    const refusal = await this.#answer(`OK ${event.id}`);
    if (refusal === "auth-required") await this.#finishAuthenticating();
    return refusal;
  }

  /** @param {() => Promise<Refusal>} request */
  async #authenticated(request) {
    const refusal = await request();
    if (refusal !== "auth-required") return refusal;
    await this.#finishAuthenticating();
    return request();
  }

  async #finishAuthenticating() {
    const known = this.#authentication?.refusal;
    const refusal = known === undefined ? await this.#answer("AUTH") : known;
    // Relays call a challenge's answer "too old" whichever way the clock is off.
    if (refusal) throw new Failure(isAboutDate(refusal) ? "date-wrong" : refusal);
  }

  /** @param {unknown[]} message */
  #send(...message) {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /**
   * @param {string} key
   * @returns {Promise<Refusal>}
   */
  #answer(key) {
    return new Promise((resolve, reject) => {
      if (this.failure) throw this.failure;
      this.#awaited = { key, resolve, reject };
      this.#restartSilenceTimer();
    });
  }

  #restartSilenceTimer() {
    clearTimeout(this.#silenceTimer);
    this.#silenceTimer = setTimeout(() => this.close("silent"), this.#options.patience());
  }

  /**
   * @param {string} key
   * @param {Refusal} refusal
   */
  #settle(key, refusal) {
    if (this.#awaited?.key !== key) return;
    clearTimeout(this.#silenceTimer);
    this.#awaited.resolve(refusal);
    this.#awaited = null;
  }

  /**
   * Takes a refusal that names no event as the answer to the event in flight.
   *
   * @param {Reason} reason
   */
  #settlePublication(reason) {
    if (this.#awaited?.key.startsWith("OK ")) this.#settle(this.#awaited.key, reason);
  }

  /** @param {unknown} data */
  #receive(data) {
    this.lastHeardAt = performance.now();
    const [type, subject, ...rest] = parsed(data);
    if (typeof subject !== "string") return;
    if (type === "EVENT") this.#onEvent(subject, rest[0]);
    else if (type === "EOSE") this.#onEose(subject);
    else if (type === "CLOSED") this.#onClosed(subject, reasonOf(rest[0]));
    else if (type === "OK") this.#onOk(subject, rest[0] === true ? null : reasonOf(rest[1]));
    else if (type === "AUTH") this.#onChallenge(subject);
    else if (type === "NOTICE") this.#onNotice(reasonOf(subject));
  }

  /**
   * @param {string} id
   * @param {NostrEvent} event
   */
  #onEvent(id, event) {
    // On a bad signal, the stored events may take long and still be coming.
    if (this.#awaited?.key === `EOSE ${id}`) this.#restartSilenceTimer();
    const subscription = this.#subscriptions.get(id);
    subscription?.onEvent(event, subscription.isLive);
  }

  /** @param {string} id */
  #onEose(id) {
    const subscription = this.#subscriptions.get(id);
    if (subscription) subscription.isLive = true;
    this.#settle(`EOSE ${id}`, null);
  }

  /**
   * @param {string} id
   * @param {Reason} reason
   */
  #onClosed(id, reason) {
    const subscription = this.#subscriptions.get(id);
    this.#subscriptions.delete(id);
    if (subscription?.isLive) subscription.onClosed?.(reason);
    this.#settle(`EOSE ${id}`, reason);
  }

  /**
   * @param {string} id
   * @param {Refusal} refusal
   */
  #onOk(id, refusal) {
    if (id === this.#authentication?.id) {
      this.#authentication.refusal = refusal;
      this.#settle("AUTH", refusal);
    } else {
      this.#settle(`OK ${id}`, refusal);
    }
  }

  /** @param {string} challenge */
  #onChallenge(challenge) {
    if (++this.#challengeCount > MAX_CHALLENGES) {
      this.close("flooding");
      return;
    }
    const event = this.#options.authenticate(challenge);
    this.#authentication = { id: event.id };
    this.#send("AUTH", event);
  }

  /** @param {Reason} reason */
  #onNotice(reason) {
    if (reason === "too-large" || reason === "rate-limited") this.#settlePublication(reason);
  }
}

/**
 * @param {unknown} data
 * @returns {any[]} Empty for anything that is not a relay's message.
 */
function parsed(data) {
  if (typeof data !== "string" || data.length > MAX_MESSAGE_LENGTH) return [];
  try {
    const message = JSON.parse(data);
    return Array.isArray(message) ? message : [];
  } catch {
    return [];
  }
}
