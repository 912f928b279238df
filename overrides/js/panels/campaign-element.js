/** The base class of an element that is drawn again whenever the campaign or the engine changes. */

import { render } from "lit-html";
import { store } from "../campaign/store.js";
import { loadDefinitions } from "../definitions/definitions.js";
import { engine } from "../engine/client.js";

export class CampaignElement extends HTMLElement {
  #listening = new AbortController();

  connectedCallback() {
    this.querySelector("noscript")?.remove();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    store.addEventListener("change", () => this.changed(), { signal });
    engine.addEventListener("change", () => this.draw(), { signal });
    loadDefinitions().then(() => this.draw());
    this.changed();
  }

  disconnectedCallback() {
    this.#listening.abort();
  }

  /** @returns {void | Promise<void>} */
  changed() {
    this.draw();
  }

  draw() {
    if (this.isConnected) render(this.view(), this);
  }

  /** @returns {unknown} */
  view() {
    return "";
  }
}
