/** The history page lists all that was rolled and written down, newest first. */

import { html, nothing } from "lit-html";
import { database } from "../campaign/database.js";
import { isPrivate, readHistory } from "../campaign/history-lines.js";
import { MAX_UNDO_STEPS } from "../campaign/storage-format.js";
import { store } from "../campaign/store.js";
import { describeTap, shownResult } from "../campaign/waiting-taps.js";
import { copyText } from "../share/share-text.js";
import { emptyState } from "../widgets/empty-state.js";
import { icon } from "../widgets/icon.js";
import { readFailureView } from "../widgets/storage-status.js";
import { LiveElement } from "./live-element.js";

/** @import { HistoryLine } from "../engine/protocol.js" */

/** @typedef {HistoryLine & { note?: string }} ShownLine */

const LINES_PER_PAGE = 100;
const TIME_FORMAT = new Intl.DateTimeFormat("pt-BR", { dateStyle: "short", timeStyle: "short" });

/** @param {string} at A time, which in an imported line may be any text. */
const formatTime = (at) => (Number.isNaN(Date.parse(at)) ? at : TIME_FORMAT.format(new Date(at)));

/** @param {string} text */
const copyButton = (text) =>
  html`<button type="button" class="rv-icon-button" aria-label="Copiar a linha" title="Copiar a linha" @click=${() => copyText(text)}>${icon("copy")}</button>`;

/** @param {ShownLine} line */
const lineView = (line) => html`
  <li>
    ${isPrivate(line) ? nothing : copyButton(line.text)}
    <time>${formatTime(line.at)}${line.note}</time> <span>${line.text}</span>
  </li>
`;

/** @returns {ShownLine[]} A line for each waiting tap. Only a first tap's line is final. */
const waitingLines = () =>
  store.waiting.map(([, tap]) => {
    const line = { at: tap.at, text: describeTap(tap) };
    return shownResult(tap) ? line : { ...line, private: true, note: " · à espera do rolador" };
  });

export class HistoryElement extends LiveElement {
  /** @type {ShownLine[] | null} The lines on show, oldest first. */
  #lines = null;
  #failed = false;
  #hasOlder = false;
  #shown = LINES_PER_PAGE;
  /** The number of the latest read, so that a slower one before it is not drawn. */
  #latestRead = 0;

  /** @override */
  async changed() {
    if (!store.opened) return;
    const number = ++this.#latestRead;
    const { id, record } = store;
    const waiting = waitingLines();
    const lines = await readHistory(id, record.lines - this.#shown, record.lines).catch(() => null);
    if (number !== this.#latestRead) return;
    this.#failed = !lines;
    if (lines) {
      this.#lines = [...lines, ...waiting];
      this.#hasOlder = lines.length === this.#shown && record.lines > this.#shown;
    }
    this.draw();
  }

  #showMore = () => {
    this.#shown += LINES_PER_PAGE;
    this.changed();
  };

  #copyAll = async () => {
    const waiting = waitingLines();
    const lines = await readHistory(store.id, 0, store.record.lines).catch(() => null);
    this.#failed = !lines;
    this.draw();
    if (!lines) return;
    const shareable = [...lines, ...waiting].filter((line) => !isPrivate(line));
    copyText(shareable.map(({ at, text }) => `${formatTime(at)} · ${text}`).join("\n"));
  };

  /** @override */
  view() {
    const lines = this.#lines;
    if (this.#failed || (lines?.length === 0 && database.readFailed)) return readFailureView();
    if (!lines) return nothing;
    if (lines.length === 0)
      return emptyState(
        "die",
        "Nada por aqui ainda.",
        "Cada rolagem e cada mudança na ficha vira uma linha.",
      );
    return html`
      <div class="rv-blocks">
        <button type="button" class="rv-button" @click=${this.#copyAll}>${icon("copy")}Copiar como texto</button>
        <p class="rv-text">O histórico fica inteiro. Dá para desfazer as últimas ${MAX_UNDO_STEPS} mudanças.</p>
      </div>
      <ol class="rv-history" reversed>
        ${[...lines].reverse().map(lineView)}
      </ol>
      ${this.#hasOlder ? html`<button type="button" class="rv-button" @click=${this.#showMore}>Mostrar as mais antigas</button>` : nothing}
    `;
  }
}
