/** The latest tap that the roll sheet has no answer for, and the mark on its chip. */

import { engine } from "../engine/client.js";

/** @import { Receipt } from "../campaign/store.js" */
/** @import { Reply } from "../engine/protocol.js" */

/**
 * @typedef {object} Wait
 * @property {() => void} [ask] A question that is put, or put again, once the engine is ready.
 * @property {string} [roll] The draft of a stored roll, as JSON.
 * @property {boolean} [kept] Whether that roll reached the disk.
 */

export class UnansweredTap {
  /** @type {"waiting" | "failed" | null} This is null unless the sheet shows the wait. */
  state = null;
  /** @type {HTMLElement | null} The element that was tapped. */
  opener = null;
  /** @type {Wait | null} */
  #wait = null;
  #onHold;

  /** @param {() => void} onHold A function to call when a tap has to wait, and when it fails. */
  constructor(onHold) {
    this.#onHold = onHold;
  }

  get chip() {
    return this.opener?.matches(".rv-chip, .rv-dice") ? this.opener : null;
  }

  /** Whether the tap is a roll that is on disk, or undefined if the tap changes nothing. */
  get kept() {
    return this.#wait?.kept;
  }

  /** @param {string} roll Whether the sheet shows the wait for this draft, given as JSON. */
  waitsFor(roll) {
    return this.state !== null && this.#wait?.roll === roll;
  }

  /**
   * Asks something that changes nothing, now or once the engine is ready. A later tap replaces it.
   *
   * @param {() => Promise<Reply>} question
   * @param {(reply: Reply) => void} receive
   */
  ask(question, receive) {
    const ask = () => {
      this.#release();
      question().then(
        (reply) => {
          if (this.#wait === wait) this.drop();
          receive(reply);
        },
        () => {
          if (this.#wait === wait) this.#hold("failed");
        },
      );
    };
    const wait = { ask };
    this.#wait = wait;
    this.retry();
  }

  /**
   * Follows a stored roll. After a later tap the roll is still played, but is not shown here.
   *
   * @param {string} roll The draft, as JSON.
   * @param {Receipt} receipt
   * @param {(reply: Reply) => void} receive
   */
  async follow(roll, { kept, reply }, receive) {
    /** @type {Wait} */
    const wait = { roll };
    this.#wait = wait;
    if (engine.state !== "ready") this.mark("waiting");
    reply.then((answer) => {
      if (this.#wait !== wait) return;
      this.drop();
      receive(answer);
    });
    wait.kept = await kept;
    if (this.#wait !== wait || engine.state === "ready") return;
    this.#hold(engine.state === "failed" ? "failed" : "waiting");
  }

  retry = () => {
    if (engine.state === "ready") {
      this.#wait?.ask?.();
      return;
    }
    this.#hold("waiting");
    engine.start();
  };

  /** Carries the wait on after a change in the engine. */
  resume() {
    const wait = this.#wait;
    // A roll that is still being stored may yet be answered from a reply table.
    if (!wait || (wait.roll && wait.kept === undefined)) return;
    if (engine.state === "failed") this.#hold("failed");
    else if (engine.state === "ready" && this.state) wait.ask?.();
    else if (this.state === "failed") this.#hold("waiting");
  }

  drop() {
    this.#wait = null;
    this.#release();
  }

  /** @param {"waiting" | "failed" | null} state */
  mark(state) {
    const { chip } = this;
    if (!chip) return;
    chip.setAttribute("aria-busy", String(state === "waiting"));
    chip.toggleAttribute("data-failed", state === "failed");
    chip.title = state === "failed" ? "O rolador não carregou. Toque para tentar de novo." : "";
  }

  #release() {
    this.state = null;
    this.mark(null);
  }

  /** @param {"waiting" | "failed"} state */
  #hold(state) {
    this.state = state;
    this.mark(state);
    this.#onHold();
  }
}
