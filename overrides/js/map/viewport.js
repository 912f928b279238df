/** Pans and zooms a map inside its scrolling frame. One finger pans by itself, as any scroll does. */

import { SIDE } from "./floor.js";

/** @import { MapSquare } from "../engine/protocol.js" */
/** @typedef {{ clientX: number, clientY: number }} Point */

const LARGEST_SIDE = 2 * SIDE;
const WHEEL_PER_DOUBLING = 200;

/** @param {TouchList} touches Two fingers, as their middle and the distance between them. */
const pinchOf = ({ 0: one, 1: other }) => ({
  clientX: (one.clientX + other.clientX) / 2,
  clientY: (one.clientY + other.clientY) / 2,
  spread: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY),
});

export class Viewport {
  /** The side of a square on the screen, in pixels. */
  #side = SIDE;
  /** @type {ReturnType<typeof pinchOf> | null} */
  #pinch = null;

  /**
   * @param {HTMLElement} frame The element that scrolls.
   * @param {HTMLElement} plane The element inside it that is as large as the map.
   */
  constructor(frame, plane) {
    this.frame = frame;
    this.plane = plane;
    const cancelable = { passive: false };
    frame.addEventListener("wheel", (event) => this.#wheel(event), cancelable);
    frame.addEventListener("touchmove", (event) => this.#twoFingers(event), cancelable);
    frame.addEventListener("touchstart", ({ touches }) => {
      this.#pinch = touches.length === 2 ? pinchOf(touches) : null;
    });
  }

  /**
   * The square under a point of the screen, or the nearest one.
   *
   * @param {Point} point
   * @returns {MapSquare}
   */
  squareAt({ clientX, clientY }) {
    const { left, top, width, height } = this.plane.getBoundingClientRect();
    /** @type {(offset: number, length: number) => number} */
    const index = (offset, length) =>
      Math.floor(Math.max(0, Math.min(length - 1, offset)) / this.#side);
    return { x: index(clientX - left, width), y: index(clientY - top, height) };
  }

  /**
   * Zooms around a point, by default the middle. It stops once the whole map is in sight.
   *
   * @param {number} factor
   * @param {Point} [around]
   */
  zoom(factor, around) {
    const frame = this.frame.getBoundingClientRect();
    const before = this.plane.getBoundingClientRect();
    const x = around?.clientX ?? frame.left + frame.width / 2;
    const y = around?.clientY ?? frame.top + frame.height / 2;
    const toFit = Math.min(frame.width / before.width, frame.height / before.height);
    const smallest = Math.min(SIDE, this.#side * toFit);
    const side = Math.max(smallest, Math.min(LARGEST_SIDE, this.#side * factor));
    const scale = side / this.#side;
    this.#side = side;
    this.plane.style.setProperty("--side", `${side}px`);
    const after = this.plane.getBoundingClientRect();
    this.frame.scrollBy(
      after.left + (x - before.left) * scale - x,
      after.top + (y - before.top) * scale - y,
    );
  }

  /** @param {number} x @param {number} y A point of the map, in squares. */
  centreOn(x, y) {
    const { clientWidth, clientHeight } = this.frame;
    this.frame.scrollTo(x * this.#side - clientWidth / 2, y * this.#side - clientHeight / 2);
  }

  /**
   * Pans no more than it takes to show an element, and never scrolls the page.
   *
   * @param {Element | null} element
   */
  reveal(element) {
    if (!element) return;
    const frame = this.frame.getBoundingClientRect();
    const { left, right, top, bottom } = element.getBoundingClientRect();
    this.frame.scrollBy(
      Math.min(0, left - frame.left) || Math.max(0, right - frame.right),
      Math.min(0, top - frame.top) || Math.max(0, bottom - frame.bottom),
    );
  }

  /** @param {HTMLElement} words Words on the map, which slide sideways to stay inside the frame. */
  keepInSight(words) {
    words.style.translate = "";
    const frame = this.frame.getBoundingClientRect();
    const { left, right } = words.getBoundingClientRect();
    const shift = Math.max(0, frame.left - left) || Math.min(0, frame.right - right);
    words.style.translate = `${shift}px`;
  }

  /** @param {WheelEvent} event A pinch on a trackpad comes as a wheel with Ctrl. */
  #wheel(event) {
    if (!event.ctrlKey) return;
    event.preventDefault();
    this.zoom(2 ** (-event.deltaY / WHEEL_PER_DOUBLING), event);
  }

  /** @param {TouchEvent} event */
  #twoFingers(event) {
    if (event.touches.length !== 2 || !this.#pinch || !event.cancelable) return;
    event.preventDefault();
    const [before, now] = [this.#pinch, pinchOf(event.touches)];
    this.#pinch = now;
    this.frame.scrollBy(before.clientX - now.clientX, before.clientY - now.clientY);
    if (before.spread > 0) this.zoom(now.spread / before.spread, now);
  }
}
