/** The history page lists all that was rolled and written down, by evening and newest first. */

import { html, nothing } from "lit-html";
import { database } from "../campaign/database.js";
import { isPrivate, readHistory } from "../campaign/history-lines.js";
import { MAX_UNDO_STEPS } from "../campaign/storage-format.js";
import { store } from "../campaign/store.js";
import { describeTap, shownResult } from "../campaign/waiting-taps.js";
import { engine } from "../engine/client.js";
import { gameOfName } from "../games/registry.js";
import { CampaignElement } from "../panels/campaign-element.js";
import { copyText } from "../share/share-text.js";
import { emptyState } from "../widgets/empty-state.js";
import { icon } from "../widgets/icon.js";
import { readFailureView } from "../widgets/storage-status.js";
import { entriesView, formatTime } from "./entries.js";
import { eveningName, walkBack } from "./evenings.js";
import { filterView, matcher, NO_FILTER } from "./filter.js";
import { askForRecap, recapView } from "./recap.js";

/** @import { Reply } from "../engine/protocol.js" */
/** @import { Entry, Evening, Line } from "./evenings.js" */
/** @import { Filter } from "./filter.js" */

const LINES_PER_PAGE = 100;
const TIME_FORMAT = new Intl.DateTimeFormat("pt-BR", { dateStyle: "short", timeStyle: "short" });

/** @returns {Line[]} A line for each waiting tap. Only a first tap's line is final. */
const waitingLines = () =>
  store.waiting.map(([, tap]) => {
    const line = { at: tap.at, text: describeTap(tap) };
    const result = shownResult(tap);
    if (result) return { ...line, kind: "roll", game: gameOfName(result.rule) };
    return { ...line, kind: "note", private: true, waits: true };
  });

const cast = () => store.views?.cast ?? [];

export class HistoryElement extends CampaignElement {
  /** @type {Entry[] | null} The entries on show, newest first. */
  #entries = null;
  #failed = false;
  #hasOlder = false;
  #shown = LINES_PER_PAGE;
  #filter = NO_FILTER;
  /** What the latest read was of, so that a slower one before it stops, and an equal one is spared. */
  #latestRead = "";
  /** @type {{ place: number, reply: Reply | null, of: string } | null} The summary that is open. */
  #recap = null;

  /** @override */
  async changed() {
    if (!store.opened) return;
    this.#refreshRecap();
    const { game, who } = this.#filter;
    // The chosen character may have left, or be of another game than the one just chosen.
    const isOffered = cast().some((each) => each.id === who && (!game || each.game === game));
    if (who && !isOffered) this.#filter = { ...this.#filter, who: 0 };
    const history = { id: store.id, count: store.record.lines, waiting: waitingLines() };
    const read = JSON.stringify([history, this.#filter, this.#shown]);
    if (read === this.#latestRead && !this.#failed) return this.draw();
    this.#latestRead = read;

    const matches = matcher(this.#filter, cast());
    /** @type {Entry[]} One more than is shown, which tells that there are older ones. */
    const found = [];
    const failed = await walkBack(history, (entry) => {
      if (matches(entry.line)) found.push(entry);
      return found.length <= this.#shown && read === this.#latestRead;
    }).then(
      () => false,
      () => true,
    );
    if (read !== this.#latestRead) return;
    this.#failed = failed;
    this.#entries = found.slice(0, this.#shown);
    this.#hasOlder = found.length > this.#shown;
    this.draw();
  }

  /** Keeps the open summary in step with the campaign, and asks again once the engine is ready. */
  async #refreshRecap() {
    const of = `${store.id} ${store.record.revision} ${engine.state === "ready"}`;
    if (!this.#recap || this.#recap.of === of) return;
    const recap = { place: this.#recap.place, reply: null, of };
    this.#recap = recap;
    const reply = await askForRecap(recap.place).catch(() => null);
    if (this.#recap !== recap) return;
    this.#recap = { ...recap, reply };
    this.#failed ||= database.readFailed;
    this.draw();
  }

  /** @param {Evening} evening */
  #toggleRecap({ place }) {
    this.#recap = this.#recap?.place === place ? null : { place, reply: null, of: "" };
    this.changed();
  }

  /** @param {Partial<Filter>} changes */
  #changeFilter = (changes) => {
    this.#filter = { ...this.#filter, ...changes };
    this.#shown = LINES_PER_PAGE;
    this.changed();
  };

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
    copyText(
      shareable.map(({ at, text }) => `${formatTime(at, TIME_FORMAT)} · ${text}`).join("\n"),
    );
  };

  /** @param {Entry[]} entries Those of one evening. */
  #eveningView = (entries) => {
    const { evening } = entries[0];
    const name = eveningName(evening);
    const recap = this.#recap?.place === evening.place ? this.#recap : null;
    // Whoever typed some words wants to see every line that has them.
    const folds = this.#filter.words.trim() === "";
    return html`
      <section>
        <header>
          <h2>${name}</h2>
          <button type="button" class="rv-button" aria-expanded=${recap !== null} @click=${() => this.#toggleRecap(evening)}>${icon("share")}Resumo</button>
        </header>
        ${recap ? recapView(recap.reply) : nothing}
        <div class="rv-history-lines">${entriesView(entries, folds)}</div>
      </section>
    `;
  };

  /** @override */
  view() {
    const entries = this.#entries;
    if (this.#failed || (entries?.length === 0 && database.readFailed)) return readFailureView();
    if (!entries) return nothing;
    if (store.record.lines === 0 && store.waiting.length === 0)
      return emptyState(
        "die",
        "Nada por aqui ainda.",
        "Cada rolagem e cada mudança no jogo vira uma linha.",
      );
    /** @type {Map<Evening, Entry[]>} */
    const evenings = new Map(entries.map(({ evening }) => [evening, []]));
    for (const entry of entries) evenings.get(entry.evening)?.push(entry);
    const showsUnmarked = this.#filter.game && entries.some(({ line }) => !line.kind);
    return html`
      ${filterView(this.#filter, cast(), this.#changeFilter)}
      ${showsUnmarked ? html`<p class="rv-text">As linhas de uma versão antiga do site não dizem o jogo, e aparecem em todos.</p>` : nothing}
      ${entries.length === 0 ? emptyState("search", "Nenhuma linha assim.", "Tente outro personagem, outro jogo ou menos palavras.") : nothing}
      <div class="rv-history" data-history>${[...evenings.values()].map(this.#eveningView)}</div>
      <div class="rv-blocks">
        ${this.#hasOlder ? html`<button type="button" class="rv-button" @click=${this.#showMore}>Mostrar as mais antigas</button>` : nothing}
        <button type="button" class="rv-button" @click=${this.#copyAll}>${icon("copy")}Copiar como texto</button>
        <p class="rv-text">O histórico fica inteiro. Dá para desfazer as últimas ${MAX_UNDO_STEPS} mudanças.</p>
      </div>
    `;
  }
}
