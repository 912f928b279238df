/**
 * The dock is the bar at the bottom of every page. It holds the latest roll, and the buttons that
 * lead to the rules, the search, the roll sheet, the Ficha and the Mesa.
 */

import { html, nothing, render } from "lit-html";
import { rollSheet } from "../actions/dialogs.js";
import { store } from "../campaign/store.js";
import { engine } from "../engine/client.js";
import { currentGame } from "../games/current-game.js";
import { GAMES } from "../games/registry.js";
import { liveLoader } from "../live/loader.js";
import { openSearch } from "../search/open-search.js";
import { currentSection, siteUrl } from "../site/addresses.js";
import { navigate, onPage } from "../site/navigation.js";
import { icon } from "../widgets/icon.js";
import { callView, vibrateForNewCalls } from "./calls.js";
import { latestRollView } from "./latest-roll.js";
import { storageNotices } from "./storage-notices.js";

/** @import { Icon } from "../engine/protocol.js" */

/** @param {Event} event */
function openRollBox(event) {
  rollSheet().showBox(currentGame(), /** @type {HTMLElement} */ (event.currentTarget));
}

// From this width up, Material lists the pages beside the text and has no drawer.
const HAS_NO_DRAWER = matchMedia("(min-width: 76.25em)");

function openRules() {
  rollSheet().close();
  const { id, has_rulebook } = GAMES[currentGame()];
  if (HAS_NO_DRAWER.matches) navigate(siteUrl(has_rulebook ? `${id}/` : ""));
  else document.getElementById("__drawer")?.click();
}

function search() {
  rollSheet().close();
  openSearch();
}

const isReadingRules = () =>
  currentSection() in GAMES && !/\/(ficha|mesa)\/$/.test(location.pathname);

/** @type {(path: string, drawing: Icon, name: string) => unknown} */
function pageLink(path, drawing, name) {
  const href = siteUrl(path);
  const isCurrent = new URL(href).pathname === location.pathname;
  return html`<a href=${href} aria-current=${isCurrent ? "page" : nothing}>${icon(drawing)}${name}</a>`;
}

/** A game with no Ficha leaves that place to the history. */
function gameLinks() {
  const { id, has_ficha } = GAMES[currentGame()];
  return [
    has_ficha
      ? pageLink(`${id}/ficha/`, "ficha", "Ficha")
      : pageLink("mesa/historico/", "history", "Histórico"),
    pageLink(`${id}/mesa/`, "mesa", "Mesa"),
  ];
}

export class Dock extends HTMLElement {
  connectedCallback() {
    store.addEventListener("change", () => this.#render());
    store.addEventListener("change", vibrateForNewCalls);
    engine.addEventListener("change", () => this.#render());
    liveLoader.addEventListener("change", () => this.#render());
    onPage(() => this.#render());
  }

  #render() {
    render(
      html`
        <nav aria-label="Atalhos">
          ${storageNotices()}${liveLoader.notice()}${callView()}${latestRollView()}
          <div class="rv-dock-row">
            <button type="button" aria-current=${isReadingRules() ? "true" : nothing} @click=${openRules}>${icon("book")}Regras</button>
            <button type="button" @click=${search}>${icon("search")}Buscar</button>
            <button type="button" class="rv-dock-roll" @click=${openRollBox}>${icon("die")}Rolar</button>
            ${gameLinks()}
          </div>
        </nav>
      `,
      this,
    );
    const hasNotice = this.querySelector(".rv-dock-notice, .rv-warning") !== null;
    document.documentElement.toggleAttribute("data-dock-notice", hasNotice);
  }
}
