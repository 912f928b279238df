/** A sleep that can be cut short. */
export class Alarm {
  #wake = () => {};

  /**
   * @param {number} milliseconds
   * @returns {Promise<void>}
   */
  sleep(milliseconds) {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, milliseconds);
      this.#wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  ring() {
    this.#wake();
  }
}
