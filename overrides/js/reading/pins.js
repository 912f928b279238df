/** The rules that this device's reader has pinned, newest first. */

import { STORAGE_PREFIX } from "../device/storage-prefix.js";

const KEY = `${STORAGE_PREFIX}pins`;

class Pins extends EventTarget {
  /** @type {string[]} The pinned addresses, relative to the site's root. */
  urls = [];

  constructor() {
    super();
    this.#read();
    addEventListener("storage", () => this.#read());
  }

  /**
   * @param {string} url
   * @returns {boolean} Whether the change will outlive this page.
   */
  toggle(url) {
    if (this.urls.includes(url)) this.#set(this.urls.filter((other) => other !== url));
    else this.#set([url, ...this.urls]);
    try {
      localStorage.setItem(KEY, JSON.stringify(this.urls));
      return true;
    } catch {
      return false;
    }
  }

  #read() {
    try {
      const stored = JSON.parse(localStorage.getItem(KEY) ?? "[]");
      this.#set(stored.filter((/** @type {unknown} */ url) => typeof url === "string"));
    } catch {
      // Storage that is blocked or corrupt holds no pins.
    }
  }

  /** @param {string[]} urls */
  #set(urls) {
    this.urls = urls;
    this.dispatchEvent(new Event("change"));
  }
}

export const pins = new Pins();
