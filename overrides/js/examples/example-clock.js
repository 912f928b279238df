/** A clock in the rules' text needs no engine, and keeps its marks while the tab is open. */

import { html, nothing, render } from "lit-html";
import { runAction } from "../actions/run-action.js";
import { STORAGE_PREFIX } from "../device/storage-prefix.js";
import { clockFace } from "../widgets/clock-face.js";

/** @import { Icon } from "../engine/protocol.js" */

export class ExampleClock extends HTMLElement {
  #storageKey = "";

  connectedCallback() {
    if (this.#storageKey) return;
    const { name, size, filled } = this.dataset;
    this.#storageKey = `${STORAGE_PREFIX}clock:${location.pathname}:${filled}/${size} ${name}`;
    this.replaceChildren();
    this.#render(Number(this.#storedMarks() ?? filled));
  }

  #storedMarks() {
    try {
      return sessionStorage.getItem(this.#storageKey);
    } catch {
      return null;
    }
  }

  /** @param {number} filled */
  #set = (filled) => {
    this.#render(filled);
    try {
      sessionStorage.setItem(this.#storageKey, String(filled));
    } catch {
      // With storage blocked, the marks last as long as the page.
    }
  };

  /** @param {number} filled */
  #render(filled) {
    const { name = "", size, kind } = this.dataset;
    const icon = /** @type {Icon | undefined} */ (this.dataset.icon);
    const clock = { name, size: Number(size), filled, icon };
    const send = this.dataset.send && { ...JSON.parse(this.dataset.send), filled };
    render(
      html`
        ${clockFace(clock, this.#set)}
        <span class="rv-clock-name">${clock.name}${kind ? html` <small class="rv-clock-kind">${kind}</small>` : nothing}</span>
        ${send ? html`<button type="button" class="rv-clock-put" aria-label="Pôr na mesa: ${clock.name}" @click=${(/** @type {Event} */ event) => runAction({ label: "", send, once: true }, event)}>Pôr na mesa</button>` : nothing}
      `,
      this,
    );
  }
}
