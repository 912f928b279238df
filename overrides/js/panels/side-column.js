/** On a wide screen, the side column shows the Mesa or the Ficha beside the rules. */

import { html, nothing } from "lit-html";
import { blocksView } from "../blocks/blocks.js";
import { store } from "../campaign/store.js";
import { currentGame } from "../games/current-game.js";
import { GAMES } from "../games/registry.js";
import { splitThumb } from "../pieces/thumb.js";
import { siteUrl } from "../site/addresses.js";
import { onPage } from "../site/navigation.js";
import { actionButton } from "../widgets/action-button.js";
import { CampaignElement } from "./campaign-element.js";

// This is the width in side-column.css.
const WIDE = matchMedia("screen and (min-width: 45em)");
const TITLES = { mesa: "Mesa", ficha: "Ficha" };

export class SideColumn extends CampaignElement {
  #wanted = "mesa";
  /** @type {string | null} */
  #watched = null;

  /** @override */
  connectedCallback() {
    super.connectedCallback();
    WIDE.addEventListener("change", () => this.draw());
    onPage(() => this.draw());
  }

  /** @param {string | null} panel The panel on show, which each tap must then draw. */
  #watch(panel) {
    if (panel === this.#watched) return;
    this.#watched = panel;
    store.watch(this, panel);
  }

  /** @override */
  view() {
    if (!WIDE.matches) {
      this.#watch(null);
      return nothing;
    }
    const game = currentGame();
    // What the page itself shows is not shown twice.
    const offered = Object.entries(TITLES)
      .filter(([name]) => name === "mesa" || GAMES[game].has_ficha)
      .filter(([name]) => !location.pathname.endsWith(`/${game}/${name}/`));
    if (offered.length === 0) return nothing;
    const [shown, title] = offered.find(([name]) => name === this.#wanted) ?? offered[0];
    this.#watch(`${game}.${shown}`);
    const panel = store.views?.panels[`${game}.${shown}`];
    const tabs = offered.map(([name, label]) =>
      actionButton({ label, name: `${label} ao lado`, selected: name === shown }, () => {
        this.#wanted = name;
        this.draw();
      }),
    );
    const { body, bar } = splitThumb(
      panel?.blocks.filter((block) => block.type !== "printout") ?? [],
    );
    return html`
      <aside class="rv-side-column rv-panel" aria-label="${title} ao lado das regras">
        ${tabs.length > 1 ? html`<span class="rv-options" data-layout="segments">${tabs}</span>` : html`<span class="rv-overline">${title}</span>`}
        ${panel ? html`<div class="rv-blocks">${blocksView(body)}</div>` : html`<a class="rv-button" href=${siteUrl(`${game}/${shown}/`)}>Abrir a ${title}</a>`}
        ${blocksView(bar)}
      </aside>
    `;
  }
}
