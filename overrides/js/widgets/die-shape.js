/** Each die is drawn in its real shape. */

import { html, svg } from "lit-html";

/** @type {Record<number, [outline: string, edges: string, textY: number]>} */
const SHAPES = {
  4: ["M50 6L97 90H3Z", "", 66],
  6: ["M24 9H76Q91 9 91 24V76Q91 91 76 91H24Q9 91 9 76V24Q9 9 24 9Z", "", 52],
  8: ["M50 2L93 27V73L50 98L7 73V27Z", "M50 2L93 73H7Z", 53],
  10: [
    "M50 2L96 44V60L50 98L4 60V44Z",
    "M50 2L81 62L50 79L19 62ZM81 62L96 60M19 62L4 60M50 79V98",
    52,
  ],
  12: [
    "M50 2L78 11L96 35V65L78 89L50 98L22 89L4 65V35L22 11Z",
    "M50 16L82 40L70 78H30L18 40ZM50 16V2M82 40L96 35M70 78L78 89M30 78L22 89M18 40L4 35",
    52,
  ],
  20: [
    "M50 2L93 26V74L50 98L7 74V26Z",
    "M50 17L83 72H17ZM50 2V17L93 26L83 72L93 74M83 72L50 98L17 72L7 74M17 72L7 26L50 17",
    55,
  ],
};
/** @type {[string, string, number]} */
const ROUND = ["M50 4A46 46 0 0 1 50 96A46 46 0 0 1 50 4Z", "", 52];

/** @type {Record<number, number[]>} The cells of a three-by-three grid that a d6's face fills. */
const PIPS = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

/** @param {number} cell */
const pipView = (cell) =>
  svg`<circle cx=${29 + 21 * (cell % 3)} cy=${29 + 21 * Math.floor(cell / 3)} r="8"/>`;

/** @param {number} length The number of characters to fit on a die. */
function fontSize(length) {
  if (length <= 1) return 42;
  if (length === 2) return 36;
  if (length === 3) return 30;
  if (length === 4) return 27;
  return 23;
}

/**
 * @param {number} sides
 * @param {number | string} face
 * @param {number} y
 */
function faceView(sides, face, y) {
  if (sides === 6 && typeof face === "number" && PIPS[face]) return PIPS[face].map(pipView);
  let length = String(face).length;
  // A triangle has less room for a word.
  if (sides === 4 && typeof face === "string") length += 1;
  return svg`<text x="50" y=${y} font-size=${fontSize(length)}>${face}</text>`;
}

/**
 * @param {number} sides
 * @param {number | string} face A number, or what to write on a die that has not been rolled.
 */
export function dieShape(sides, face) {
  const [outline, edges, y] = SHAPES[sides] ?? ROUND;
  return html`<svg class="rv-die-shape" viewBox="0 0 100 100" aria-hidden="true">
    ${svg`<path class="rv-die-body" d=${outline}/><path class="rv-die-edges" d=${edges}/>`}${faceView(sides, face, y)}
  </svg>`;
}
