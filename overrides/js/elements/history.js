/** All that was rolled and written down, newest first. */

import { html, nothing } from "lit-html";
import { copyText } from "../actions.js";
import { HISTORY_LINES, readHistory, UNDO_STEPS } from "../campaign/records.js";
import { store } from "../campaign/store.js";
import { icon } from "../views/icon.js";
import { LiveElement } from "./live-element.js";

/** @import { Line } from "../protocol.js" */

const PAGE = 100;
const WHEN = new Intl.DateTimeFormat("pt-BR", { dateStyle: "short", timeStyle: "short" });

/** @param {string} at An imported one may be any text. */
const when = (at) => (Number.isNaN(Date.parse(at)) ? at : WHEN.format(new Date(at)));

/** @param {Line} line */
const lineView = ({ at, text }) => html`
  <li>
    <button type="button" class="rv-icon-button" aria-label="Copiar a linha" title="Copiar a linha" @click=${() => copyText(text)}>${icon("copy")}</button>
    <time>${when(at)}</time> <span>${text}</span>
  </li>
`;

export class History extends LiveElement {
  /** @type {Line[] | null} */
  #lines = null;
  #shown = PAGE;

  /** @override */
  async changed() {
    if (store.opened) this.#lines = await readHistory(store.id);
    this.draw();
  }

  #showMore = () => {
    this.#shown += PAGE;
    this.draw();
  };

  /** @override */
  view() {
    const lines = this.#lines;
    if (!lines) return nothing;
    if (lines.length === 0)
      return html`<p>Nada por aqui ainda. Cada rolagem e cada mudança na ficha vira uma linha.</p>`;
    const copy = () => copyText(lines.map(({ at, text }) => `${when(at)} · ${text}`).join("\n"));
    return html`
      <div class="rv-blocks">
        <button type="button" class="rv-button" @click=${copy}>Copiar como texto</button>
        <p class="rv-text">Ficam as últimas ${HISTORY_LINES.toLocaleString("pt-BR")} linhas. Dá para desfazer as últimas ${UNDO_STEPS} mudanças.</p>
      </div>
      <ol class="rv-history" reversed>
        ${lines.slice(-this.#shown).reverse().map(lineView)}
      </ol>
      ${lines.length > this.#shown ? html`<button type="button" class="rv-button" @click=${this.#showMore}>Mostrar as mais antigas</button>` : nothing}
    `;
  }
}
