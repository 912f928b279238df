/** The bar under the thumb, on every page: the character, the latest result, and the ways in. */

import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { rollSheet } from "../actions.js";
import { currentGame } from "../campaign/current-game.js";
import { database } from "../campaign/database.js";
import { store } from "../campaign/store.js";
import { onPage } from "../navigation.js";
import { openSearch } from "../search/index.js";
import { siteUrl } from "../site.js";
import { icon } from "../views/icon.js";
import { travelButton } from "../views/roll.js";

/** @param {Event} event */
const tapped = (event) => /** @type {HTMLElement} */ (event.currentTarget);

function warning() {
  const words = !database.saving
    ? "Não estamos conseguindo salvar. Baixe uma cópia antes de fechar."
    : store.setAside.size > 0 &&
      "Uma campanha não abriu e ficou guardada. Veja o motivo e baixe-a.";
  return words
    ? html`<p class="rv-warning" role="alert"><a href=${siteUrl("mesa/campanhas/")}>${words}</a></p>`
    : nothing;
}

function latest() {
  const { last, paused, characters } = store.views ?? {};
  const character = characters?.[currentGame()];
  const { undo, redo } = store.record;
  // A new node for each roll, so that the same result twice is announced twice.
  const verdict =
    last &&
    keyed(
      last.id,
      html`<span data-tone=${last.tone}><b>${last.verdict}</b> ${last.detail || last.title}</span>`,
    );
  const open = html`<button type="button" aria-label=${paused ? "Continuar a rolagem" : "Ver a última rolagem"} @click=${(/** @type {Event} */ event) => rollSheet().showRoll(tapped(event))}></button>`;
  return html`
    <div class="rv-latest" ?data-empty=${!last && !character && undo.length + redo.length === 0}>
      <div class="rv-latest-text">
        ${paused ? html`<p class="rv-paused"><b>Rolagem pela metade.</b> Toque para continuar.</p>` : character ? html`<p class="rv-character">${character}</p>` : nothing}
        <p role="status" data-outcome=${last?.outcome ?? nothing}>${verdict}</p>
        ${last || paused ? open : nothing}
      </div>
      ${redo.length > 0 ? travelButton("redo") : nothing}${undo.length + redo.length > 0 ? travelButton("undo") : nothing}
    </div>
  `;
}

/** @type {(page: "ficha" | "mesa", name: string) => unknown} */
function pageLink(page, name) {
  const href = siteUrl(`${currentGame()}/${page}/`);
  return html`<a href=${href} aria-current=${href.endsWith(location.pathname) ? "page" : nothing}>${icon(page)}${name}</a>`;
}

export class Dock extends HTMLElement {
  connectedCallback() {
    store.addEventListener("change", () => this.#render());
    onPage(() => this.#render());
    this.#render();
  }

  #render() {
    render(
      html`
        <nav aria-label="Atalhos">
          ${warning()}${latest()}
          <div class="rv-dock-row">
            <button type="button" data-opens="drawer" @click=${() => document.getElementById("__drawer")?.click()}>${icon("book")}Regras</button>
            <button type="button" @click=${openSearch}>${icon("search")}Buscar</button>
            <button type="button" class="rv-dock-roll" @click=${(/** @type {Event} */ event) => rollSheet().showBox(currentGame(), tapped(event))}>${icon("die")}Rolar</button>
            ${pageLink("ficha", "Ficha")}${pageLink("mesa", "Mesa")}
          </div>
        </nav>
      `,
      this,
    );
  }
}
