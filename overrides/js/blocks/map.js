/** The "map" block. Its code is a bundle of its own, which gets from here all that it shares. */

import { html, render } from "lit-html";
import { runAction } from "../actions/run-action.js";
import { store } from "../campaign/store.js";
import { engine } from "../engine/client.js";
import { loadMap } from "../site/on-demand.js";
import { toast } from "../widgets/toast.js";
import { blocksView } from "./blocks.js";

/** @import { Map as MapBlock, MapRequest, Reply } from "../engine/protocol.js" */
/** @import { LiveMap } from "../map/live-map.js" */

/**
 * Asks the engine how the map would look, and tells the player if it has to wait or cannot answer.
 *
 * @param {MapRequest} request
 */
async function ask(request) {
  const endWait = engine.state === "ready" ? null : toast.waitForEngine(null);
  /** @type {Reply} */
  const reply = await store.query(request).catch(() => ({
    refusal: { message: "O rolador de dados não respondeu. Nada mudou." },
  }));
  if (endWait?.()) toast.tell("");
  if (reply.refusal) toast.refuse(reply.refusal.message);
  return reply.map;
}

export class MapElement extends HTMLElement {
  /** @type {MapBlock | undefined} */
  #block;
  /** @type {LiveMap | undefined} */
  #map;
  #isLoading = false;

  /** @param {MapBlock} block */
  set block(block) {
    if (block === this.#block) return;
    this.#block = block;
    if (this.#map) this.#map.update(block);
    else this.#load();
  }

  async #load() {
    if (this.#isLoading) return;
    this.#isLoading = true;
    const bundle = await loadMap().catch(() => null);
    this.#isLoading = false;
    if (!bundle || !this.#block) {
      const retry = html`<button type="button" class="rv-button" @click=${() => this.#load()}>O mapa não carregou. Tentar de novo</button>`;
      render(retry, this);
      return;
    }
    const host = document.createElement("div");
    render(host, this);
    this.#map = new bundle.LiveMap(host, { ask, blocksView, runAction }, this.#block);
  }
}
