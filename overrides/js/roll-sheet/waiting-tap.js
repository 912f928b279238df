/** The latest tap that waits for the engine, and the mark on its chip. Earlier taps are dropped. */

import { engine } from "../engine/client.js";

export class WaitingTap {
  /**
   * Sends the tap again. This is null unless the tap waits or has failed.
   *
   * @type {(() => void) | null}
   */
  retry = null;
  failed = false;
  /** @type {HTMLElement | null} The element that was tapped. */
  opener = null;
  #onHold;
  #latest = 0;

  /** @param {() => void} onHold A function to call when a tap has to wait, and when it fails. */
  constructor(onHold) {
    this.#onHold = onHold;
  }

  get chip() {
    return this.opener?.matches(".rv-chip") ? this.opener : null;
  }

  /**
   * Marks a tap that waits for something other than the engine.
   *
   * @returns {() => boolean} A test of whether that tap is still the latest.
   */
  begin() {
    const number = ++this.#latest;
    this.mark("waiting");
    return () => number === this.#latest;
  }

  /**
   * @param {() => Promise<void>} task The tap's work, which runs now or once the engine is ready.
   */
  run(task) {
    this.#latest++;
    const send = async () => {
      this.drop();
      if (engine.state === "ready") return task().catch(() => this.#hold(send, "failed"));
      this.#hold(send, "waiting");
      engine.start();
    };
    send();
  }

  /**
   * Sends or fails the waiting tap after a change in the engine, and says whether the wait ended.
   */
  resume() {
    const { retry } = this;
    if (!retry) return false;
    if (engine.state === "ready") {
      retry();
      return true;
    }
    if (engine.state === "failed") {
      this.#hold(retry, "failed");
      return true;
    }
    return false;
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
    this.#onHold();
  }
}
