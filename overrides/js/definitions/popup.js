/** The pop-up that shows a term's definition, or our reasons for a ruling marked "nossa". */

import { html, nothing, render } from "lit-html";
import { siteUrl } from "../site/addresses.js";
import { closeOnBack, navigate } from "../site/navigation.js";
import { icon } from "../widgets/icon.js";
import { definitions, loadDefinitions } from "./definitions.js";

const RULING_LEAD = html`<p class="rv-definition-lead"><span class="rv-ruling">nossa</span> Esta leitura é nossa, não dos autores.</p>`;

/**
 * A definition's nodes, with their addresses made absolute before any image is fetched.
 *
 * @param {string} markup The build's rendering of the site's own page, never a player's text.
 */
function definitionNodes(markup) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: markup });
  for (const name of ["href", "src"]) {
    for (const element of content.querySelectorAll(`[${name}]`))
      element.setAttribute(name, siteUrl(element.getAttribute(name) ?? ""));
  }
  return content;
}

export class DefinitionPopup extends HTMLElement {
  /** @type {(() => void) | null} */
  #stopClosingOnBack = null;

  /** @param {HTMLAnchorElement} mark */
  async show(mark) {
    await loadDefinitions();
    const ruling = definitions.rulings[mark.dataset.ruling ?? ""];
    const definition = ruling ?? definitions.terms[mark.dataset.term ?? ""];
    if (!definition) {
      navigate(mark.href);
      return;
    }
    render(
      html`
        <dialog class="rv-sheet rv-definition" aria-labelledby="rv-definition-title" @close=${this.#close} @click=${this.#tapOutside}>
          <header role="none">
            <h2 id="rv-definition-title">${definition.title}</h2>
            <button type="button" class="rv-icon-button" aria-label="Fechar" @click=${this.#close}>
              ${icon("close")}
            </button>
          </header>
          <div class="rv-sheet-body md-typeset" tabindex="0">
            ${ruling ? RULING_LEAD : nothing}
            ${definitionNodes(definition.html)}
            <p><a href=${siteUrl(definition.url)}>${ruling ? "Todas as nossas leituras" : "Abrir o glossário"}</a></p>
          </div>
        </dialog>
      `,
      this,
    );
    this.#stopClosingOnBack ??= closeOnBack(this.#close);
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
    this.#stopClosingOnBack?.();
    this.#stopClosingOnBack = null;
    this.querySelector("dialog")?.close();
  };
}
