/** The latest tap that awaits the engine, and its mark on the chip. Earlier ones are dropped. */

import { engine } from "../engine/client.js";

export class KeptTap {
  /** @type {(() => void) | null} Runs it again. Set while it waits, and once it has failed. */
  retry = null;
  failed = false;
  /** @type {HTMLElement | null} What was tapped. */
  opener = null;
  #held;
  #count = 0;

  /** @param {() => void} held Called when a tap has to wait, and when it fails. */
  constructor(held) {
    this.#held = held;
  }

  get chip() {
    return this.opener?.matches(".rv-chip") ? this.opener : null;
  }

  /**
   * Marks a tap that waits for something other than the engine.
   *
   * @returns {() => boolean} Whether it is still the latest.
   */
  begin() {
    const mine = ++this.#count;
    this.mark("waiting");
    return () => mine === this.#count;
  }

  /** @param {() => Promise<void>} task It runs now, or once the engine is ready. */
  run(task) {
    this.#count++;
    const send = async () => {
      this.drop();
      if (engine.state === "ready") return task().catch(() => this.#hold(send, "failed"));
      this.#hold(send, "waiting");
      engine.start();
    };
    send();
  }

  /** Call it when the engine changes. Says whether that ended the wait, for better or worse. */
  resume() {
    const { retry } = this;
    if (retry && engine.state === "ready") retry();
    else if (retry && engine.state === "failed") this.#hold(retry, "failed");
    else return false;
    return true;
  }

  drop() {
    this.retry = null;
    this.failed = false;
    this.mark(null);
  }

  /** @param {"waiting" | "failed" | null} state */
  mark(state) {
    const { chip } = this;
    if (!chip) return;
    chip.setAttribute("aria-busy", String(state === "waiting"));
    chip.toggleAttribute("data-failed", state === "failed");
    chip.title = state === "failed" ? "O rolador não carregou. Toque para tentar de novo." : "";
  }

  /**
   * @param {() => void} retry
   * @param {"waiting" | "failed"} state
   */
  #hold(retry, state) {
    this.retry = retry;
    this.failed = state === "failed";
    this.mark(state);
    this.#held();
  }
}
