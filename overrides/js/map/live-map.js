/**
 * A game's map on its Mesa. The page holds the aim, which is what the player is about to do, and
 * asks the engine how the map looks after each gesture. Only a button or a drop changes the campaign.
 */

import { html, nothing, render } from "lit-html";
import { icon } from "../widgets/icon.js";
import { Board, ZOOM_STEP } from "./board.js";

/** @import { Action, Block, Map as MapBlock, MapAim, MapRequest, MapSquare } from "../engine/protocol.js" */
/** @import { Gesture } from "./pointer.js" */

/**
 * @typedef {object} Page What the page's own script lends to this bundle.
 * @property {(request: MapRequest) => Promise<MapBlock | undefined>} ask
 * @property {(blocks: Block[]) => unknown} blocksView
 * @property {(action: Action, event: Event, source: HTMLElement) => Promise<boolean>} runAction
 */

export class LiveMap {
  #host;
  #page;
  /** The map as the campaign's views have it, with no aim. */
  #stored;
  /** The map on show. */
  #shown;
  #frame = document.createElement("div");
  #board = new Board(this.#frame, (gesture) => this.#follow(gesture));
  /** @type {Promise<unknown>} Each question starts from the aim that the one before it left. */
  #questions = Promise.resolve();
  /** @type {Gesture | null} */
  #latest = null;

  /**
   * @param {HTMLElement} host
   * @param {Page} page
   * @param {MapBlock} block
   */
  constructor(host, page, block) {
    this.#host = host;
    this.#page = page;
    this.#stored = block;
    this.#shown = block;
    host.className = "rv-map-live";
    host.addEventListener("aim", (event) => {
      const { detail } = /** @type {CustomEvent<MapAim>} */ (event);
      this.#inTurn(() => this.#aimAt(detail));
    });
    this.#show(block);
  }

  /** @param {MapBlock} block The map with no aim, after the campaign was read or changed. */
  update(block) {
    const before = this.#stored;
    this.#stored = block;
    if (JSON.stringify(block) === JSON.stringify(before)) return;
    if (block.moment !== before.moment || this.#shown === before) this.#show(block);
    else this.#inTurn(() => this.#aimAt(this.#shown.aim));
  }

  /** @param {() => Promise<unknown>} question */
  #inTurn(question) {
    this.#questions = this.#questions.then(question);
  }

  /** @param {Gesture} gesture */
  #follow(gesture) {
    this.#latest = gesture;
    this.#inTurn(async () => {
      // A finger is quicker than the engine, which is asked only about where it is now.
      if (gesture.kind === "stroke" && gesture !== this.#latest) return;
      const { aim } = this.#shown;
      if (gesture.kind === "cancel") return this.#aimAt({ ...aim, squares: [], target: 0 });
      const block = await this.#aimAt(aim, gesture.trail);
      const isOver = gesture.kind === "drop" || (gesture.kind === "tap" && block?.drawing.paints);
      if (isOver && block?.on_drop) {
        await this.#page.runAction(block.on_drop, gesture.event, this.#frame);
      }
    });
  }

  /**
   * @param {MapAim} aim
   * @param {MapSquare[]} [trail]
   */
  async #aimAt(aim, trail = []) {
    if (Object.keys(aim).length === 0 && trail.length === 0) {
      this.#show(this.#stored);
      return;
    }
    const block = await this.#page.ask({ op: "map", game: this.#stored.game, aim, trail });
    // The turn may have passed while the engine was asked.
    if (block?.moment !== this.#stored.moment) return;
    this.#show(block);
    return block;
  }

  /** @param {MapBlock} block */
  #show(block) {
    const barHadFocus = this.#host.querySelector(".rv-map-bar:focus-within");
    this.#shown = block;
    render(this.#view(block), this.#host);
    this.#board.show(block.drawing);
    // A bar that goes away must not take the keyboard with it.
    if (barHadFocus && !this.#host.matches(":focus-within")) {
      this.#frame.querySelector("button")?.focus({ preventScroll: true });
    }
  }

  /** @param {MapBlock} block */
  #view({ legend, tools, blocks, bar }) {
    const { blocksView } = this.#page;
    /** @type {(name: string, sign: "plus" | "minus", factor: number) => unknown} */
    const zoomButton = (name, sign, factor) =>
      html`<button type="button" class="rv-icon-button" aria-label=${name} @click=${() => this.#board.viewport.zoom(factor)}>${icon(sign)}</button>`;
    return html`
      ${this.#frame}
      <div aria-live="polite">
        ${bar.length > 0 ? html`<div class="rv-thumb rv-map-bar"><div class="rv-blocks">${blocksView(bar)}</div></div>` : nothing}
      </div>
      <div class="rv-map-legend">${blocksView(legend)}</div>
      <div class="rv-map-tools">
        ${blocksView([tools])}
        ${zoomButton("Afastar o mapa", "minus", 1 / ZOOM_STEP)}${zoomButton("Aproximar o mapa", "plus", ZOOM_STEP)}
      </div>
      <div class="rv-blocks">${blocksView(blocks)}</div>
    `;
  }
}
