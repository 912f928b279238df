/** Draws a map that pans and zooms, and reports what a finger, a mouse or the keyboard does on it. */

import { html, nothing, render } from "lit-html";
import { floorView } from "./floor.js";
import { pathWordsView, placed, tokensView } from "./overlay.js";
import { followPointer } from "./pointer.js";
import { Viewport } from "./viewport.js";

/** @import { MapDrawing, MapSquare, MapToken } from "../engine/protocol.js" */
/** @import { Gesture } from "./pointer.js" */

export const ZOOM_STEP = 1.4;
const KEYS =
  "As setas andam pelas casas, N passa à próxima criatura, Enter escolhe e Esc desiste. Mais e menos mudam o zoom.";
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(token: MapToken, square: MapSquare) => boolean} */
const covers = ({ x, y, size }, square) =>
  square.x >= x && square.x < x + size && square.y >= y && square.y < y + size;

/** @param {MapDrawing} drawing */
const selectedIn = (drawing) => drawing.tokens.find((token) => token.ring === "selected");

export class Board {
  /** @type {MapDrawing} */
  #drawing = { label: "", rows: ["."], tokens: [], zones: [] };
  /** @type {MapSquare} The square that the keyboard is on. */
  #cursor = { x: 0, y: 0 };
  /** What a screen reader was told last. */
  #said = "";
  #hasCentred = false;
  #report;

  /**
   * @param {HTMLElement} host An element for the board to fill.
   * @param {(gesture: Gesture) => void} report
   */
  constructor(host, report) {
    this.#report = report;
    const plane = document.createElement("div");
    plane.className = "rv-map-plane";
    host.classList.add("rv-map-frame");
    host.replaceChildren(plane);
    this.viewport = new Viewport(host, plane);
    followPointer(this.viewport, report);
    // A map that starts out of sight has no size until it is shown.
    new ResizeObserver(() => this.#centreOnce()).observe(host);
  }

  /** @param {MapDrawing} drawing */
  show(drawing) {
    const [before, selected] = [selectedIn(this.#drawing), selectedIn(drawing)];
    const isNewPlace = selected && (selected.x !== before?.x || selected.y !== before.y);
    this.#drawing = drawing;
    this.#putCursor(isNewPlace ? selected : this.#cursor);
    this.#draw();
    this.#centreOnce();
    const { plane } = this.viewport;
    if (isNewPlace) this.viewport.reveal(plane.querySelector('[data-ring="selected"]'));
    for (const words of plane.querySelectorAll(":is(.rv-map-note, .rv-map-warning) > span")) {
      this.viewport.keepInSight(/** @type {HTMLElement} */ (words));
    }
  }

  #centreOnce() {
    const { tokens } = this.#drawing;
    if (this.#hasCentred || tokens.length === 0 || !this.viewport.frame.clientWidth) return;
    this.#hasCentred = true;
    /** @param {"x" | "y"} axis */
    const middle = (axis) =>
      (Math.min(...tokens.map((token) => token[axis])) +
        Math.max(...tokens.map((token) => token[axis] + token.size))) /
      2;
    this.viewport.centreOn(middle("x"), middle("y"));
    this.viewport.reveal(this.viewport.plane.querySelector('[data-ring="selected"]'));
  }

  #draw() {
    const { label, rows, tokens, path, paints } = this.#drawing;
    const { frame, plane } = this.viewport;
    frame.style.setProperty("--columns", String(rows[0].length));
    frame.style.setProperty("--rows", String(rows.length));
    plane.toggleAttribute("data-paints", Boolean(paints));
    const cursor = this.#cursor;
    const view = html`
      ${floorView(this.#drawing)}
      <div role="application" aria-label="${label}. ${KEYS}">
        <button type="button" class="rv-map-cursor" style=${placed(cursor)} data-x=${cursor.x} data-y=${cursor.y} title=${KEYS}
          aria-label="Casa: coluna ${cursor.x + 1}, linha ${cursor.y + 1}" @keydown=${(/** @type {KeyboardEvent} */ event) => this.#press(event)}></button>
        <span class="rv-map-said" aria-live="polite">${this.#said}</span>
      </div>
      ${tokensView(tokens)}
      ${path ? pathWordsView(path) : nothing}
    `;
    render(view, plane);
  }

  /** @param {MapSquare} square */
  #putCursor({ x, y }) {
    const { rows } = this.#drawing;
    this.#cursor = {
      x: Math.max(0, Math.min(rows[0].length - 1, x)),
      y: Math.max(0, Math.min(rows.length - 1, y)),
    };
  }

  /** @param {MapSquare} square */
  #goTo(square) {
    this.#putCursor(square);
    const { x, y } = this.#cursor;
    const here = this.#drawing.tokens.filter((token) => covers(token, this.#cursor));
    const floor = this.#drawing.rows[y][x] === "#" ? "Parede" : "Livre";
    this.#said =
      here.map((token) => token.spoken).join(" ") || `${floor}: coluna ${x + 1}, linha ${y + 1}.`;
    this.#draw();
    this.viewport.reveal(this.viewport.plane.querySelector(".rv-map-cursor"));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { tokens } = this.#drawing;
    const { x, y } = this.#cursor;
    const arrow = ARROWS[event.key];
    if (arrow) {
      this.#goTo({ x: x + arrow[0], y: y + arrow[1] });
    } else if (event.key.toLowerCase() === "n" && tokens.length > 0) {
      const at = tokens.findLastIndex((token) => token.x === x && token.y === y);
      this.#goTo(tokens[(at + 1) % tokens.length]);
    } else if (["+", "=", "-"].includes(event.key)) {
      this.viewport.zoom(event.key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
    } else if (event.key === "Escape") {
      this.#report({ kind: "cancel", trail: [], event });
    } else {
      return;
    }
    event.preventDefault();
    // The theme has shortcuts of its own, and N would turn the page.
    event.stopPropagation();
  }
}
