/** The page's handle on the engine, which is rollerlib running in a worker. */

import { Watchdog } from "./watchdog.js";

/** @import { WorkerMessage } from "./messages.js" */
/** @import { Reply, Request } from "./protocol.js" */

/** @typedef {"idle" | "loading" | "ready" | "failed"} EngineState */
/** @typedef {{ json: string, resolve: (reply: Reply) => void, reject: (e: Error) => void }} Call */

/**
 * A worker that reports no byte, stage or reply for this long is given up. A slow network still
 * reports bytes.
 */
const MAX_SILENCE_SECONDS = 30;

/** A large request, such as the backup of years of play, gets a second more for this much text. */
const CHARACTERS_PER_SECOND = 500_000;

/** The engine fires "change" when its `state` or `progress` changes. */
class Engine extends EventTarget {
  /** @type {EngineState} */
  #state = "idle";
  #progress = 0;
  #startFailed = false;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Call[]} The unanswered calls, oldest first. A ready engine has been sent them all. */
  #calls = [];
  #watchdog = new Watchdog(MAX_SILENCE_SECONDS, () => this.#fail("The engine stopped answering"));

  constructor() {
    super();
    document.documentElement.dataset.engine = this.#state;
  }

  get state() {
    return this.#state;
  }

  /** How far along the start is, from 0 to 1. */
  get progress() {
    return this.#progress;
  }

  /** Starts a fresh worker, unless one is loading or ready. */
  start() {
    if (this.#worker) return;
    const name = this.#startFailed ? "retry" : "engine";
    const started = globalThis.rvStartedEngine;
    globalThis.rvStartedEngine = undefined;
    try {
      this.#worker =
        started?.worker ??
        new Worker(new URL(ENGINE_WORKER, import.meta.url), { type: "module", name });
    } catch (error) {
      this.#fail(String(error));
      return;
    }
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#fail(event.message ?? "The engine's worker could not be loaded");
    };
    this.#watchdog.restart();
    this.#change("loading", 0);
    for (const event of started?.events ?? []) started?.worker.dispatchEvent(event);
  }

  /**
   * Asks `rollerlib.api.handle`, starting the engine if need be. Replies come in the order asked.
   * Rejects if the engine fails, or with the traceback if Python raises.
   *
   * @param {Request} request
   * @returns {Promise<Reply>}
   */
  call(request) {
    return new Promise((resolve, reject) => {
      const json = JSON.stringify(request);
      this.#calls.push({ json, resolve, reject });
      if (this.#state !== "ready") {
        this.start();
        return;
      }
      // Tapping again must not keep a hung call alive.
      if (this.#calls.length === 1) this.#watchOldestCall();
      this.#worker?.postMessage(json);
    });
  }

  /** @param {WorkerMessage} message */
  #receive(message) {
    if (message.type === "stored") {
      document.documentElement.toggleAttribute("data-engine-stored", true);
      return;
    }
    this.#watchdog.restart();
    switch (message.type) {
      case "progress":
        this.#change("loading", Math.floor(message.fraction * 100) / 100);
        return;
      case "failed":
        this.#fail(message.message);
        return;
      case "ready":
        for (const { json } of this.#calls) this.#worker?.postMessage(json);
        this.#change("ready", 1);
        break;
      case "reply":
        this.#calls.shift()?.resolve(JSON.parse(message.json));
        break;
      case "error":
        this.#calls.shift()?.reject(new Error(message.message));
        break;
    }
    this.#watchOldestCall();
  }

  #watchOldestCall() {
    const [oldest] = this.#calls;
    if (oldest) this.#watchdog.restart(Math.floor(oldest.json.length / CHARACTERS_PER_SECOND));
    else this.#watchdog.stop();
  }

  /** @param {string} reason */
  #fail(reason) {
    this.#watchdog.stop();
    this.#startFailed = this.#state === "loading";
    if (this.#worker) {
      this.#worker.onmessage = null;
      this.#worker.onerror = null;
      this.#worker.terminate();
      this.#worker = undefined;
    }
    for (const { reject } of this.#calls.splice(0)) reject(new Error(reason));
    this.#change("failed", 0);
  }

  /**
   * @param {EngineState} state
   * @param {number} progress
   */
  #change(state, progress) {
    if (state === this.#state && progress === this.#progress) return;
    this.#state = state;
    this.#progress = progress;
    document.documentElement.dataset.engine = state;
    this.dispatchEvent(new Event("change"));
  }
}

export const engine = new Engine();
