/** A clock in the text. It needs no engine, and keeps its marks while the tab is open. */

import { html, render } from "lit-html";
import { act } from "../actions.js";
import { STORE } from "../site.js";
import { clockFace } from "../views/clock.js";

export class ExampleClock extends HTMLElement {
  #key = "";

  connectedCallback() {
    if (this.#key) return;
    const { name, size, filled } = this.dataset;
    this.#key = `${STORE}clock:${location.pathname}:${filled}/${size} ${name}`;
    this.replaceChildren();
    this.#render(Number(this.#remembered() ?? filled));
  }

  #remembered() {
    try {
      return sessionStorage.getItem(this.#key);
    } catch {
      return null;
    }
  }

  /** @param {number} filled */
  #set = (filled) => {
    this.#render(filled);
    try {
      sessionStorage.setItem(this.#key, String(filled));
    } catch {
      // With storage blocked, the marks last as long as the page.
    }
  };

  /** @param {number} filled */
  #render(filled) {
    const clock = { name: this.dataset.name ?? "", size: Number(this.dataset.size), filled };
    const send = { ...JSON.parse(this.dataset.send ?? "{}"), filled };
    render(
      html`
        ${clockFace(clock, this.#set)}
        <span class="rv-clock-name">${clock.name}</span>
        <button type="button" class="rv-clock-put" aria-label="Pôr na mesa: ${clock.name}" @click=${(/** @type {Event} */ event) => act({ label: "", send, once: true }, event)}>Pôr na mesa</button>
      `,
      this,
    );
  }
}
