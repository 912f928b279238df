/** The pop-up that shows a term's definition, or a ruling that cannot open beside its mark. */

import { html, render } from "lit-html";
import { closeOnBack, navigate } from "../site/navigation.js";
import { icon } from "../widgets/icon.js";
import { rulingLead, rulingText, termText } from "./definition-text.js";
import { definitions, loadDefinitions } from "./definitions.js";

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
            ${ruling ? [rulingLead(ruling), rulingText(ruling)] : termText(definition)}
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
