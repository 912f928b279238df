/** Each die is drawn in its real shape. */

import { html, svg } from "lit-html";
import { d6_dots, dice, font_sizes } from "./drawings.json";

/** @import { Thrown } from "../engine/protocol.js" */

/** @typedef {typeof dice.other} Shape `room` scales the text, and `centre` is its height. */

/** @type {Record<string, Shape | undefined>} */
const SHAPES = dice;
/** @type {Record<string, number[][] | undefined>} */
const D6_DOTS = d6_dots;
/**
 * A font's own signs are too thin for a die.
 *
 * @type {Record<string, string | undefined>}
 */
const SIGNS = { "−": "M26 44h48v12H26z", "+": "M26 44h48v12H26zM44 26h12v48H44z" };

/**
 * @param {string} text
 * @param {Shape} shape
 */
function textOnDie(text, { centre, room }) {
  if (SIGNS[text]) return svg`<path d=${SIGNS[text]}/>`;
  const size = font_sizes[Math.min(text.length, font_sizes.length) - 1] ?? 0;
  return svg`<text x="50" y=${centre} font-size=${Math.round(size * room)}>${text}</text>`;
}

/** A Fate die's faces 1, 2 and 3, as they are printed on it and as they are spoken. */
const FATE_FACES = [
  { mark: "−", spoken: "menos" },
  { mark: "", spoken: "face vazia" },
  { mark: "+", spoken: "mais" },
];

/**
 * One face of a die that was thrown. The engine's Fate die is a d3 labelled "dF", and the real one
 * is a cube.
 *
 * @param {Thrown} die
 * @param {number} face
 */
export function thrownFace(die, face) {
  if (!isFate(die)) return { shape: dieShape(die.sides, face), spoken: String(face) };
  const { mark, spoken } = FATE_FACES[face - 1] ?? { mark: "?", spoken: "?" };
  return { shape: dieShape(6, mark), spoken };
}

/** @param {Thrown} die */
const isFate = ({ sides, label }) => sides === 3 && label === "dF";

/**
 * What a screen reader calls a die, and the caption under it.
 *
 * @param {Thrown} die
 */
export function dieWords(die) {
  if (isFate(die)) return { name: die.label, caption: "" };
  return { name: `${die.label} d${die.sides}`, caption: die.label };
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
