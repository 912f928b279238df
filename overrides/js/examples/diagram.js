/**
 * A diagram in the text. Its picture and its conclusion come with the page. The first tap swaps the
 * picture for a board, and the engine answers each gesture. It is sent no campaign, and changes none.
 */

import { runWithToast } from "../actions/run-with-toast.js";
import { engine } from "../engine/client.js";
import { loadMap } from "../site/on-demand.js";

/** @import { Arrangement, Diagram, MapSquare } from "../engine/protocol.js" */
/** @import { Board } from "../map/board.js" */
/** @import { Gesture } from "../map/pointer.js" */

/** The parts that the reader's moves change. */
const PARTS = ["picture", "legend", "answer", "hint"];

export class DiagramElement extends HTMLElement {
  /** @type {Node[][]} What the build put in each of the parts. */
  #original = [];
  /** @type {Board | null} */
  #board = null;
  /** @type {Arrangement | null} */
  #arrangement = null;
  /** @type {Promise<unknown>} Each gesture starts from what the one before it left. */
  #gestures = Promise.resolve();
  /** @type {MapSquare[]} */
  #latestTrail = [];

  connectedCallback() {
    if (this.#original.length > 0 || !this.#toggle) return;
    this.#original = PARTS.map((name) => [...this.#part(name).childNodes]);
    this.#toggle.addEventListener("click", () => this.#toggled());
    const picture = /** @type {SVGSVGElement} */ (this.#part("picture").firstElementChild);
    picture.addEventListener("click", (event) => this.#follow("tap", [squareAt(picture, event)]));
  }

  get #toggle() {
    return this.querySelector("[data-toggle]");
  }

  /** @param {string} name */
  #part(name) {
    return /** @type {HTMLElement} */ (this.querySelector(`.rv-diagram-${name}`));
  }

  async #toggled() {
    if (this.#board) {
      this.#gestures = this.#gestures.then(() => this.#restore());
      return;
    }
    await this.#follow("tap", []);
    /** @type {HTMLElement | null} */ (this.querySelector(".rv-map-cursor"))?.focus();
  }

  #restore() {
    this.#board = null;
    this.#arrangement = null;
    for (const [at, name] of PARTS.entries())
      this.#part(name).replaceChildren(...this.#original[at]);
    this.#toggle?.replaceChildren("Mover as peças");
  }

  /**
   * A drag is shown as it goes, and kept only when it drops.
   *
   * @param {Gesture["kind"]} kind
   * @param {MapSquare[]} trail
   */
  #follow(kind, trail) {
    this.#latestTrail = trail;
    this.#gestures = this.#gestures.then(async () => {
      if (kind === "stroke" && trail !== this.#latestTrail) return;
      await runWithToast(() => this.#ask(kind === "cancel" ? [] : trail, kind !== "stroke"));
    });
    return this.#gestures;
  }

  /** @param {MapSquare[]} trail @param {boolean} isKept */
  async #ask(trail, isKept) {
    const { fence = "", text = '""' } = this.dataset;
    const arrangement = this.#arrangement;
    const [reply, bundle] = await Promise.all([
      engine.call({ op: "diagram", fence, text: JSON.parse(text), arrangement, trail }),
      loadMap(),
    ]);
    if (!reply.diagram) return reply;
    if (!this.#board) {
      const host = document.createElement("span");
      this.#part("picture").replaceChildren(host);
      this.#board = new bundle.Board(host, (gesture) => this.#follow(gesture.kind, gesture.trail));
      this.#toggle?.replaceChildren("Voltar ao exemplo");
    }
    if (isKept) this.#arrangement = reply.diagram.arrangement;
    this.#board.show(reply.diagram.drawing);
    this.#tell(reply.diagram);
    return reply;
  }

  /** @param {Diagram} diagram */
  #tell({ conclusion, hint, legend, hooks }) {
    this.#part("answer").replaceChildren(conclusion);
    this.#part("hint").replaceChildren(hint);
    this.#part("legend").replaceChildren(...legend.map(legendKey));
    for (const [at, token] of this.querySelectorAll(".rv-map-token").entries()) {
      for (const [name, value] of Object.entries(hooks[at])) {
        if (value === null) token.removeAttribute(`data-${name}`);
        else token.setAttribute(`data-${name}`, value);
      }
    }
  }
}

/** @param {Diagram["legend"][number]} key */
function legendKey({ kind, label }) {
  const key = document.createElement("span");
  key.dataset.kind = kind;
  key.textContent = label;
  return key;
}

/**
 * The square of the built picture that is under a click.
 *
 * @param {SVGSVGElement} picture
 * @param {MouseEvent} event
 * @returns {MapSquare}
 */
function squareAt(picture, { clientX, clientY }) {
  const { left, top, width } = picture.getBoundingClientRect();
  const side = width / Number(picture.dataset.columns);
  return { x: Math.floor((clientX - left) / side), y: Math.floor((clientY - top) / side) };
}
