/** Each die is drawn in its real shape. */

import { html, svg } from "lit-html";
import { d6_dots, dice, font_sizes } from "./drawings.json";

/** @typedef {typeof dice.other} Shape `room` scales the text, and `centre` is its height. */

/** @type {Record<string, Shape | undefined>} */
const SHAPES = dice;
/** @type {Record<string, number[][] | undefined>} */
const D6_DOTS = d6_dots;

/**
 * @param {string} text
 * @param {Shape} shape
 */
function textOnDie(text, { centre, room }) {
  const size = font_sizes[Math.min(text.length, font_sizes.length) - 1] ?? 0;
  return svg`<text x="50" y=${centre} font-size=${Math.round(size * room)}>${text}</text>`;
}

/**
 * @param {number} sides
 * @param {number | string} face A number, or what to write on a die that has not been rolled.
 */
export function dieShape(sides, face) {
  const shape = SHAPES[sides] ?? dice.other;
  const dots = sides === 6 && typeof face === "number" ? D6_DOTS[face] : undefined;
  const marks = dots
    ? dots.map(([x, y]) => svg`<circle cx=${x} cy=${y} r="8"/>`)
    : textOnDie(String(face), shape);
  return html`<svg class="rv-die-shape" viewBox="0 0 100 100" aria-hidden="true">
    ${svg`<path class="rv-die-body" d=${shape.outline}/><path class="rv-die-facets" d=${shape.facets}/>`}${marks}
  </svg>`;
}
