/**
 * The search, over the whole page. With nothing typed, it lists the pinned rules.
 *
 * It is not a modal dialog, because a result's chip opens the roll sheet on top of it.
 */

import { html, nothing, render } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { GAMES, gameOf } from "../games.js";
import { closeOnBack } from "../navigation.js";
import { loadFinder } from "../on-demand.js";
import { pins } from "../reading/pins.js";
import { currentSection, siteUrl } from "../site.js";
import { toast } from "../toast.js";
import { icon } from "../views/icon.js";
import { resultView } from "./result.js";
import { typedRoll } from "./typed-roll.js";

/** @import { Entry, Finder, Hit } from "./finder.js" */

const MOST_RESULTS = 20;
const BEHIND = ".md-header, .md-container, [data-md-component=skip]";

export class Search extends HTMLElement {
  /** @type {Entry[]} */
  #entries = [];
  /** @type {Finder | "loading" | "failed" | null} */
  #finder = null;
  #query = "";
  #only = "";
  /** @type {Element | null} */
  #opener = null;
  /** @type {(() => void) | null} Set while open. */
  #leaveHistory = null;
  /** @type {Promise<[Entry[], { Finder: typeof Finder }]> | null} */
  #download = null;

  connectedCallback() {
    pins.addEventListener("change", () => this.#leaveHistory && this.#render());
  }

  /** Fetches the rules and their ranking ahead of need. They are indexed only when the search opens. */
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
    if (!this.#leaveHistory) {
      this.#opener = document.activeElement;
      this.#leaveHistory = closeOnBack(this.#close);
      this.#query = query;
      this.#only = "";
      // It would cover the box.
      toast.tell("");
    }
    this.#load();
    this.#render();
    this.querySelector("dialog")?.show();
    this.querySelector("input")?.focus();
    for (const part of document.querySelectorAll(BEHIND)) part.toggleAttribute("inert", true);
  }

  #close = () => {
    this.#leaveHistory?.();
    this.#leaveHistory = null;
    for (const part of document.querySelectorAll(BEHIND)) part.toggleAttribute("inert", false);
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
    if (this.#leaveHistory) this.#render();
  };

  /** @param {{ query?: string, only?: string }} change */
  #ask({ query = this.#query, only = this.#only }) {
    this.#query = query;
    this.#only = only;
    this.#render();
    this.querySelector(".rv-search-body")?.scrollTo(0, 0);
  }

  /** @param {string} query */
  #suggest(query) {
    this.#ask({ query });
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
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [this.querySelector("input"), ...this.#choices()];
    const row = /** @type {Element} */ (event.target).closest("li, input, .rv-search-roll");
    const at = stops.findIndex((stop) => row?.contains(stop));
    stops[Math.max(at, 0) + step]?.focus();
  };

  /** @returns {{ status: string, hits?: Omit<Hit, "score">[], after?: unknown }} */
  #answer() {
    const [finder, query, only] = [this.#finder, this.#query.trim(), this.#only];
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
        .filter((entry) => !only || gameOf(entry.url) === only)
        .map((entry) => ({ entry, name: "", stems: new Set() }));
      const hint = "Toque no alfinete de uma regra, e ela fica fixada aqui.";
      return { status: hits.length > 0 ? "Regras fixadas" : hint, hits };
    }
    const hits = finder.find(query, { reading: currentSection(), only }).slice(0, MOST_RESULTS);
    if (hits.length > 0) {
      const noun = hits.length === MOST_RESULTS ? "melhores resultados" : "resultados";
      return { status: hits.length === 1 ? "1 resultado" : `${hits.length} ${noun}`, hits };
    }
    if (typedRoll(query)) return { status: "" };
    return {
      status: `Nada encontrado${only && ` em ${GAMES[only].name}`}. Os nomes mais parecidos:`,
      after: finder
        .nearest(query, only)
        .map(
          (title) =>
            html`<button type="button" class="rv-button" @click=${() => this.#suggest(title)}>${title}</button>`,
        ),
    };
  }

  #render() {
    const { status, hits = [], after } = this.#answer();
    const roll = typedRoll(this.#query);
    /** @param {InputEvent & { target: HTMLInputElement }} event */
    const typed = (event) => this.#ask({ query: event.target.value.slice(0, 200) });
    render(
      html`
        <dialog class="rv-search" aria-label="Busca" @keydown=${this.#moveFocus}>
          <form role="search" @submit=${this.#takeFirst}>
            <input
              type="search"
              aria-label="Buscar uma regra"
              placeholder="Regra, gíria ou rolagem"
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
              ${Object.entries(GAMES).map(
                ([game, { name }]) => html`
                  <button
                    type="button"
                    class="rv-button"
                    aria-pressed=${game === this.#only}
                    @click=${() => this.#ask({ only: game === this.#only ? "" : game })}
                  >Só ${name}</button>
                `,
              )}
            </div>
            ${
              roll
                ? html`<button type="button" class="rv-chip rv-search-roll" data-roll=${roll}>Rolar ${roll.replace(/^rolar:? ?/i, "")}</button>`
                : nothing
            }
            <ol data-search-results>${hits.map(resultView)}</ol>
            ${after ? html`<div class="rv-options">${after}</div>` : nothing}
          </div>
        </dialog>
      `,
      this,
    );
  }
}
