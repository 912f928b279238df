/** The bar under the thumb, on every page: the latest result, and the ways in. */

import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { lastRoll } from "../last-roll.js";
import { openSearch } from "../search/index.js";
import { icon } from "../views/icon.js";

/** @import { RollSheet } from "./roll-sheet.js" */

const sheet = () => /** @type {RollSheet} */ (document.querySelector("rv-roll-sheet"));
/** @param {Event} event */
const tapped = (event) => /** @type {HTMLElement} */ (event.currentTarget);

export class Dock extends HTMLElement {
  connectedCallback() {
    lastRoll.addEventListener("change", () => this.#render());
    this.#render();
  }

  #render() {
    const roll = lastRoll.value;
    // A new node for each roll, so that the same result twice is announced twice.
    const words =
      roll &&
      keyed(
        roll.id,
        html`<button type="button" data-tone=${roll.result.tone} @click=${(/** @type {Event} */ event) => sheet().showLast(tapped(event))}>
          <b>${roll.result.verdict}</b> <span>${roll.result.detail || roll.result.title}</span>
        </button>`,
      );
    render(
      html`
        <nav aria-label="Atalhos">
          <div class="rv-last" role="status" data-outcome=${roll?.result.outcome ?? nothing}>${words}</div>
          <div class="rv-dock-row">
            <button type="button" @click=${() => document.getElementById("__drawer")?.click()} data-opens="drawer">
              ${icon("book")}Regras
            </button>
            <button type="button" class="rv-dock-roll" @click=${(/** @type {Event} */ event) => sheet().showBox(tapped(event))}>
              ${icon("die")}Rolar
            </button>
            <button type="button" @click=${openSearch}>${icon("search")}Buscar</button>
          </div>
        </nav>
      `,
      this,
    );
  }
}
