/**
 * A panel that covers the whole screen, for the rest of the table to look at. It follows the
 * campaign, and has no control, so that a stray tap uncovers nothing. Back or Escape closes it.
 */

import { html, nothing } from "lit-html";
import { blocksView } from "../blocks/blocks.js";
import { store } from "../campaign/store.js";
import { engine } from "../engine/client.js";
import { gameOfName } from "../games/registry.js";
import { closeOnBack } from "../site/navigation.js";
import { CampaignElement } from "./campaign-element.js";

export class FullScreen extends CampaignElement {
  /** The address of the panel on show, or nothing while this is closed. */
  #panel = "";
  #stopClosingOnBack = () => {};

  /** @param {string} panel */
  show(panel) {
    if (this.#panel) return;
    this.#panel = panel;
    this.#stopClosingOnBack = closeOnBack(this.#close);
    store.watch(this, panel);
    if (engine.state !== "ready") engine.start();
    this.draw();
    this.querySelector("dialog")?.showModal();
  }

  #close = () => {
    this.querySelector("dialog")?.close();
    this.#panel = "";
    this.#stopClosingOnBack();
    store.watch(this, null);
    this.draw();
  };

  /** @override */
  view() {
    if (!this.#panel) return nothing;
    const panel = store.views?.panels[this.#panel];
    const waiting = engine.state === "failed" ? "O rolador de dados não carregou" : "Preparando…";
    return html`
      <dialog class="rv-full-screen" data-game=${gameOfName(this.#panel) ?? nothing} aria-labelledby="rv-full-screen-title" tabindex="0" @close=${this.#close}>
        <h2 id="rv-full-screen-title">${panel?.title ?? waiting}</h2>
        <div class="rv-blocks" aria-live="polite">${blocksView(panel?.blocks ?? [])}</div>
        <p class="rv-text">Para sair, use o Voltar do aparelho ou a tecla Esc.</p>
      </dialog>
    `;
  }
}
