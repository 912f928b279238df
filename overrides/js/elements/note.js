/** The pop-up behind a term, with its definition, or behind a "nossa" mark, with our reasons. */

import { html, nothing, render } from "lit-html";
import { closeOnBack, navigate } from "../navigation.js";
import { loadNotes, notes } from "../notes.js";
import { siteUrl } from "../site.js";
import { icon } from "../views/icon.js";

const OURS = html`<p class="rv-note-lead"><span class="rv-ruling">nossa</span> Esta leitura é nossa, não dos autores.</p>`;

/**
 * A note's nodes, with its addresses made whole before any image is fetched.
 *
 * @param {string} markup The build's rendering of the site's own page, never a player's text.
 */
function fromRoot(markup) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: markup });
  for (const name of ["href", "src"]) {
    for (const element of content.querySelectorAll(`[${name}]`))
      element.setAttribute(name, siteUrl(element.getAttribute(name) ?? ""));
  }
  return content;
}

export class Note extends HTMLElement {
  /** @type {(() => void) | null} */
  #leaveHistory = null;

  /** @param {HTMLAnchorElement} mark */
  async show(mark) {
    await loadNotes();
    const ruling = notes.rulings[mark.dataset.ruling ?? ""];
    const note = ruling ?? notes.terms[mark.dataset.term ?? ""];
    if (!note) {
      navigate(mark.href);
      return;
    }
    render(
      html`
        <dialog class="rv-sheet rv-note" aria-labelledby="rv-note-title" @close=${this.#close} @click=${this.#tapOutside}>
          <header role="none">
            <h2 id="rv-note-title">${note.title}</h2>
            <button type="button" class="rv-icon-button" aria-label="Fechar" @click=${this.#close}>
              ${icon("close")}
            </button>
          </header>
          <div class="rv-sheet-body md-typeset" tabindex="0">
            ${ruling ? OURS : nothing}
            ${fromRoot(note.html)}
            <p><a href=${siteUrl(note.url)}>${ruling ? "Todas as nossas leituras" : "Abrir o glossário"}</a></p>
          </div>
        </dialog>
      `,
      this,
    );
    this.#leaveHistory ??= closeOnBack(this.#close);
    const dialog = /** @type {HTMLDialogElement} */ (this.querySelector("dialog"));
    if (dialog.open) {
      // The mark was inside a definition, which has just been replaced.
      dialog.querySelector("button")?.focus();
    } else {
      // Closing returns the focus here. Safari does not focus a tapped link by itself.
      mark.focus({ preventScroll: true });
      dialog.showModal();
    }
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
