/** The pop-up behind a "nossa" mark: why we read a rule this way, and the other reading. */

import { html, render } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { closeOnBack, navigate } from "../navigation.js";
import { loadNotes, notes } from "../notes.js";
import { siteUrl } from "../site.js";
import { icon } from "../views/icon.js";

export class Note extends HTMLElement {
  /** @type {(() => void) | null} */
  #leaveHistory = null;

  /** @param {HTMLAnchorElement} mark */
  async show(mark) {
    await loadNotes();
    const ruling = notes.rulings[mark.dataset.ruling ?? ""];
    if (!ruling) {
      navigate(mark.href);
      return;
    }
    // The HTML is the build's rendering of our own page, never a player's text.
    render(
      html`
        <dialog class="rv-sheet rv-note" aria-labelledby="rv-note-title" @close=${this.#close} @click=${this.#tapOutside}>
          <header>
            <h2 id="rv-note-title">${ruling.title}</h2>
            <button type="button" class="rv-icon-button" aria-label="Fechar" @click=${this.#close}>
              ${icon("close")}
            </button>
          </header>
          <div class="rv-sheet-body md-typeset" tabindex="0">
            <p class="rv-note-lead"><span class="rv-ruling">nossa</span> Esta leitura é nossa, não dos autores.</p>
            ${unsafeHTML(ruling.html)}
            <p><a href=${siteUrl(ruling.url)}>Todas as nossas leituras</a></p>
          </div>
        </dialog>
      `,
      this,
    );
    for (const link of this.querySelectorAll("a"))
      link.href = siteUrl(link.getAttribute("href") ?? "");
    this.#leaveHistory ??= closeOnBack(this.#close);
    this.querySelector("dialog")?.showModal();
  }

  /** @param {Event} event */
  #tapOutside = (event) => {
    if (event.target === event.currentTarget) this.#close();
  };

  #close = () => {
    this.#leaveHistory?.();
    this.#leaveHistory = null;
    this.querySelector("dialog")?.close();
  };
}
