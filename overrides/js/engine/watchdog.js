/**
 * A watchdog calls back after a stretch of silence.
 *
 * The watchdog counts ticks instead of reading the clock, so the time that a phone spends asleep,
 * with the worker frozen too, counts as one second.
 */
export class Watchdog {
  #seconds;
  #onSilence;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #timer;

  /**
   * @param {number} seconds
   * @param {() => void} onSilence
   */
  constructor(seconds, onSilence) {
    this.#seconds = seconds;
    this.#onSilence = onSilence;
  }

  /**
   * Starts counting from zero.
   *
   * @param {number} extraSeconds How much longer than usual this silence may last.
   */
  restart(extraSeconds = 0) {
    this.stop();
    let ticks = 0;
    this.#timer = setInterval(() => {
      ticks += 1;
      if (ticks < this.#seconds + extraSeconds) return;
      this.stop();
      this.#onSilence();
    }, 1000);
  }

  stop() {
    clearInterval(this.#timer);
  }
}
