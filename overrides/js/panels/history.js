/** The history page lists all that was rolled and written down, newest first. */

import { html, nothing } from "lit-html";
import { MAX_HISTORY_LINES, MAX_UNDO_STEPS, readHistory } from "../campaign/storage-format.js";
import { store } from "../campaign/store.js";
import { copyText } from "../share/share-text.js";
import { icon } from "../widgets/icon.js";
import { LiveElement } from "./live-element.js";

/** @import { HistoryLine } from "../engine/protocol.js" */

const LINES_PER_PAGE = 100;
const TIME_FORMAT = new Intl.DateTimeFormat("pt-BR", { dateStyle: "short", timeStyle: "short" });

/** @param {string} at A time, which in an imported line may be any text. */
const formatTime = (at) => (Number.isNaN(Date.parse(at)) ? at : TIME_FORMAT.format(new Date(at)));

/** @param {HistoryLine} line */
const lineView = ({ at, text }) => html`
  <li>
    <button type="button" class="rv-icon-button" aria-label="Copiar a linha" title="Copiar a linha" @click=${() => copyText(text)}>${icon("copy")}</button>
    <time>${formatTime(at)}</time> <span>${text}</span>
  </li>
`;

export class HistoryElement extends LiveElement {
  /** @type {HistoryLine[] | null} */
  #lines = null;
  #shown = LINES_PER_PAGE;

  /** @override */
  async changed() {
    if (store.opened) this.#lines = await readHistory(store.id);
    this.draw();
  }

  #showMore = () => {
    this.#shown += LINES_PER_PAGE;
    this.draw();
  };

  /** @override */
  view() {
    const lines = this.#lines;
    if (!lines) return nothing;
    if (lines.length === 0)
      return html`<p>Nada por aqui ainda. Cada rolagem e cada mudança na ficha vira uma linha.</p>`;
    const copy = () =>
      copyText(lines.map(({ at, text }) => `${formatTime(at)} · ${text}`).join("\n"));
    return html`
      <div class="rv-blocks">
        <button type="button" class="rv-button" @click=${copy}>Copiar como texto</button>
        <p class="rv-text">Ficam as últimas ${MAX_HISTORY_LINES.toLocaleString("pt-BR")} linhas. Dá para desfazer as últimas ${MAX_UNDO_STEPS} mudanças.</p>
      </div>
      <ol class="rv-history" reversed>
        ${lines.slice(-this.#shown).reverse().map(lineView)}
      </ol>
      ${lines.length > this.#shown ? html`<button type="button" class="rv-button" @click=${this.#showMore}>Mostrar as mais antigas</button>` : nothing}
    `;
  }
}
