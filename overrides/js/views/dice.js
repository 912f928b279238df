/** Dice, drawn in their real shapes. */

import { html, nothing, svg } from "lit-html";
import { live } from "lit-html/directives/live.js";

/** @import { Thrown } from "../protocol.js" */

/** More than these would bury the verdict. The steps still list every face. */
const MOST_DRAWN = 60;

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

/** The cells of a three-by-three grid that each face of a d6 fills. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/**
 * @param {number} sides
 * @param {number | string} face A number, or what to write on a die that has not been rolled.
 */
export function dieShape(sides, face) {
  const [outline, edges, y] = SHAPES[sides] ?? ROUND;
  const pips = sides === 6 && typeof face === "number" ? PIPS[face] : undefined;
  const length = String(face).length + (sides === 4 && typeof face === "string" ? 1 : 0);
  const mark = pips
    ? [...pips]
        .map(Number)
        .map(
          (cell) =>
            svg`<circle cx=${29 + 21 * (cell % 3)} cy=${29 + 21 * Math.floor(cell / 3)} r="8"/>`,
        )
    : svg`<text x="50" y=${y} font-size=${[42, 42, 36, 30, 27][length] ?? 23}>${face}</text>`;
  return html`<svg class="rv-die-shape" viewBox="0 0 100 100" aria-hidden="true">
    ${svg`<path class="rv-die-body" d=${outline}/><path class="rv-die-edges" d=${edges}/>`}${mark}
  </svg>`;
}

/** @param {Thrown} die */
const thrownDie = ({ sides, faces, label, role }) => html`
  <li class="rv-die" data-role=${role || nothing} data-sides=${sides}>
    <span
      class="rv-die-faces"
      role="img"
      aria-label="${label} d${sides}: ${faces.join(" mais ")}${role === "dropped" ? ", não conta" : ""}"
    >
      ${faces.map((face, at) => html`${at ? html`<b>+</b>` : nothing}${dieShape(sides, face)}`)}
    </span>
    ${label && html`<small aria-hidden="true">${label}</small>`}
  </li>
`;

/** @param {Thrown[]} dice */
export const diceTray = (dice) =>
  dice.length === 0
    ? nothing
    : html`<ul class="rv-tray" aria-label="Dados" ?data-crowded=${dice.flatMap((die) => die.faces).length > 5}>
        ${dice.slice(0, MOST_DRAWN).map(thrownDie)}
        ${dice.length > MOST_DRAWN ? html`<li>e mais ${dice.length - MOST_DRAWN}</li>` : nothing}
      </ul>`;

/**
 * A die whose faces can be changed, each through the device's own picker.
 *
 * @param {Thrown} die
 * @param {boolean} current Whether the step on show is about it.
 * @param {(faces: number[]) => void} change
 */
export function facePicker({ sides, faces, label, role }, current, change) {
  const all = Array.from({ length: sides }, (_, at) => at + 1);
  /** @type {(face: number, at: number) => unknown} */
  const picker = (face, at) => {
    const name = `Face: ${label} d${sides}${at ? `, ${at + 1}ª rolagem` : ""}`;
    /** @param {Event} event */
    const picked = (event) => {
      const chosen = Number(/** @type {HTMLSelectElement} */ (event.target).value);
      change(faces.map((old, place) => (place === at ? chosen : old)));
    };
    const options = all.map(
      (each) => html`<option .selected=${live(each === face)}>${each}</option>`,
    );
    return html`${at ? html`<b>+</b>` : nothing}<span class="rv-face">${dieShape(sides, face)}<select aria-label=${name} @change=${picked}>${options}</select></span>`;
  };
  return html`
    <span class="rv-die" data-role=${role || nothing} ?data-current=${current}>
      <span class="rv-die-faces">${faces.map(picker)}</span>
      ${label && html`<small aria-hidden="true">${label}</small>`}
    </span>
  `;
}
