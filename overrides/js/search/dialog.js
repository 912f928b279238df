/**
 * The search dialog covers the whole page. With nothing typed, it lists the pinned rules.
 *
 * The dialog is not modal, because a result's chip opens the roll sheet on top of it.
 */

import { html, nothing, render } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { GAMES, gameOf, RULEBOOKS } from "../games/registry.js";
import { pins } from "../reading/pins.js";
import { currentSection, siteUrl } from "../site/addresses.js";
import { closeOnBack } from "../site/navigation.js";
import { loadFinder } from "../site/on-demand.js";
import { emptyState } from "../widgets/empty-state.js";
import { icon } from "../widgets/icon.js";
import { toast } from "../widgets/toast.js";
import { hitView } from "./hit-view.js";
import { typedRoll } from "./typed-roll.js";

/** @import { Entry, Finder, Found, Hit } from "./finder.js" */

/**
 * @typedef {object} Results
 * @property {string} status
 * @property {boolean} [weak]
 * @property {Omit<Hit, "score">[]} [hits]
 * @property {Found["matches"]} [matches]
 * @property {unknown} [after] What to draw under the hits.
 */

const MAX_RESULTS = 20;
const MAX_GUESSES = 5;
const WEAK_NOTICE = html`<p class="rv-search-weak">Não achei uma resposta certa. Veja se algo aqui serve, ou pergunte com outras palavras.</p>`;
const COVERED_PARTS = ".md-header, .md-container, [data-md-component=skip]";

/** @param {number} count */
function countText(count) {
  if (count === 1) return "1 resultado";
  if (count > MAX_RESULTS) return `${MAX_RESULTS} melhores resultados`;
  return `${count} resultados`;
}

export class Search extends HTMLElement {
  /** @type {Entry[]} */
  #entries = [];
  /** @type {Finder | "loading" | "failed" | null} */
  #finder = null;
  #query = "";
  #onlyGame = "";
  /** @type {Element | null} */
  #opener = null;
  /** @type {(() => void) | null} This is null while the search is closed. */
  #stopClosingOnBack = null;
  /** @type {Promise<[Entry[], { Finder: typeof Finder }]> | null} */
  #download = null;

  connectedCallback() {
    pins.addEventListener("change", () => {
      if (this.#stopClosingOnBack) this.#render();
    });
  }

  /**
   * Fetches the rules and their ranking ahead of need. They are indexed only when the search opens.
   */
  prefetch() {
    this.#download ??= Promise.all([
      fetch(siteUrl("assets/rv/search.json")).then((reply) => reply.json()),
      loadFinder(),
    ]);
    this.#download.catch(() => {
      this.#download = null;
    });
    return this.#download;
  }

  open(query = "") {
    if (!this.#stopClosingOnBack) {
      this.#opener = document.activeElement;
      this.#stopClosingOnBack = closeOnBack(this.#close);
      this.#query = query;
      this.#onlyGame = "";
      // A toast would cover the search box.
      toast.tell("");
    }
    this.#load();
    this.#render();
    this.querySelector("dialog")?.show();
    this.querySelector("input")?.focus();
    for (const part of document.querySelectorAll(COVERED_PARTS))
      part.toggleAttribute("inert", true);
  }

  #close = () => {
    this.#stopClosingOnBack?.();
    this.#stopClosingOnBack = null;
    for (const part of document.querySelectorAll(COVERED_PARTS))
      part.toggleAttribute("inert", false);
    render(nothing, this);
    if (this.#opener instanceof HTMLElement) this.#opener.focus({ preventScroll: true });
  };

  #load = async () => {
    if (this.#finder && this.#finder !== "failed") return;
    this.#finder = "loading";
    try {
      const [entries, { Finder }] = await this.prefetch();
      this.#entries = entries;
      this.#finder = new Finder(entries);
    } catch {
      this.#finder = "failed";
    }
    if (this.#stopClosingOnBack) this.#render();
  };

  /** @param {{ query?: string, onlyGame?: string }} change */
  #update({ query = this.#query, onlyGame = this.#onlyGame }) {
    this.#query = query;
    this.#onlyGame = onlyGame;
    this.#render();
    this.querySelector(".rv-search-body")?.scrollTo(0, 0);
  }

  /** @param {string} query */
  #suggest(query) {
    this.#update({ query });
    this.querySelector("input")?.focus();
  }

  /** @returns {HTMLElement[]} */
  #choices() {
    return [...this.querySelectorAll(".rv-search-roll, [data-search-results] a")].filter(
      (choice) => choice instanceof HTMLElement,
    );
  }

  /** @param {SubmitEvent} event */
  #takeFirst = (event) => {
    event.preventDefault();
    if (this.#query.trim()) this.#choices()[0]?.click();
  };

  /** @param {KeyboardEvent} event */
  #moveFocus = (event) => {
    // Material would turn the page on "n" or "p".
    if (event.key !== "Escape") event.stopPropagation();
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    const step = event.key === "ArrowDown" ? 1 : -1;
    event.preventDefault();
    const stops = [this.querySelector("input"), ...this.#choices()];
    const row = /** @type {Element} */ (event.target).closest("li, input, .rv-search-roll");
    const at = stops.findIndex((stop) => row?.contains(stop));
    stops[Math.max(at, 0) + step]?.focus();
  };

  /** @returns {Results} */
  #results() {
    const finder = this.#finder;
    const query = this.#query.trim();
    const onlyGame = this.#onlyGame;
    if (finder === "failed") {
      return {
        status: "A busca não carregou. Confira a conexão.",
        after: html`<button type="button" class="rv-button" @click=${this.#load}>Tentar de novo</button>`,
      };
    }
    if (!finder || finder === "loading") return { status: "Carregando a busca…" };
    if (!query) {
      const hits = pins.urls
        .flatMap((url) => this.#entries.find((entry) => entry.url === url) ?? [])
        .filter((entry) => !onlyGame || gameOf(entry.url) === onlyGame)
        .map((entry) => ({ entry }));
      if (hits.length > 0) return { status: "Regras fixadas", hits };
      const hint = "Toque no alfinete de uma regra, e ela fica fixada aqui.";
      return { status: "", after: emptyState("pin", "Nenhuma regra fixada.", hint) };
    }
    const { hits, weak, matches } = finder.find(query, { reading: currentSection(), onlyGame });
    // A roll is offered above the results, so it needs no apology.
    if (weak && !typedRoll(query)) {
      return { status: "Só palpites", weak, hits: hits.slice(0, MAX_GUESSES), matches };
    }
    if (hits.length > 0) {
      return { status: countText(hits.length), hits: hits.slice(0, MAX_RESULTS), matches };
    }
    if (typedRoll(query)) return { status: "" };
    const where = onlyGame ? ` em ${GAMES[onlyGame].name}` : "";
    return {
      status: `Nada encontrado${where}. Os nomes mais parecidos:`,
      after: finder
        .nearest(query, onlyGame)
        .map(
          (title) =>
            html`<button type="button" class="rv-button" @click=${() => this.#suggest(title)}>${title}</button>`,
        ),
    };
  }

  #render() {
    const { status, weak, hits = [], matches = () => false, after } = this.#results();
    const roll = typedRoll(this.#query);
    /** @param {InputEvent & { target: HTMLInputElement }} event */
    const typed = (event) => this.#update({ query: event.target.value.slice(0, 200) });
    render(
      html`
        <dialog class="rv-search" aria-label="Busca" @keydown=${this.#moveFocus}>
          <form role="search" @submit=${this.#takeFirst}>
            <input
              type="search"
              aria-label="Buscar uma regra"
              placeholder="Regra, dúvida ou rolagem"
              autocomplete="off"
              autocapitalize="off"
              spellcheck="false"
              enterkeyhint="go"
              .value=${live(this.#query)}
              @input=${typed}
            />
            <button type="button" class="rv-icon-button" aria-label="Fechar" @click=${this.#close}>
              ${icon("close")}
            </button>
          </form>
          <div class="rv-search-body">
            <div class="rv-search-bar">
              <p aria-live="polite">${status}</p>
              ${RULEBOOKS.map(
                ({ id: game, name }) => html`
                  <button
                    type="button"
                    class="rv-button"
                    aria-pressed=${game === this.#onlyGame}
                    @click=${() => this.#update({ onlyGame: game === this.#onlyGame ? "" : game })}
                  >Só ${name}</button>
                `,
              )}
            </div>
            ${
              roll
                ? html`<button type="button" class="rv-chip rv-search-roll" data-roll=${roll}>Rolar ${roll.replace(/^rolar:? ?/i, "")}</button>`
                : nothing
            }
            ${weak ? WEAK_NOTICE : nothing}
            <ol data-search-results>${hits.map((hit) => hitView(hit, matches))}</ol>
            ${after ? html`<div class="rv-options">${after}</div>` : nothing}
          </div>
        </dialog>
      `,
      this,
    );
  }
}
