/** The latest roll, kept across pages, reloads and tabs. Fires "change". */

import { STORE } from "./site.js";

/** @import { Form, Result } from "./protocol.js" */
/** @typedef {{ id: string, form: Form, result: Result }} Roll */

const KEY = `${STORE}last-roll`;

class LastRoll extends EventTarget {
  /** @type {Roll | null} */
  value = null;

  constructor() {
    super();
    this.#read();
    addEventListener("storage", ({ key }) => key === KEY && this.#read());
  }

  /**
   * @param {Form} form
   * @param {Result} result
   */
  set(form, result) {
    this.value = { id: `${Date.now()}-${performance.now()}`, form, result };
    try {
      localStorage.setItem(KEY, JSON.stringify(this.value));
    } catch {
      // With storage blocked, the roll lasts as long as the page.
    }
    this.dispatchEvent(new Event("change"));
  }

  #read() {
    try {
      this.value = JSON.parse(localStorage.getItem(KEY) ?? "null");
    } catch {
      return;
    }
    this.dispatchEvent(new Event("change"));
  }
}

export const lastRoll = new LastRoll();
