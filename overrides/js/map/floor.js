/** Draws what lies under a map's tokens: the squares, the walls, the zones and the path's line. */

import { html, nothing, svg } from "lit-html";

/** @import { MapDrawing, MapPath, MapSquare, MapZone } from "../engine/protocol.js" */

/** The side of a square in the drawing's units, which are pixels when the zoom is 1. */
export const SIDE = 44;

/** @param {MapSquare} square */
const box = ({ x, y }) => `M${x * SIDE} ${y * SIDE}h${SIDE}v${SIDE}h${-SIDE}z`;

/** @param {MapSquare} square */
const mortar = ({ x, y }) => `M${x * SIDE} ${y * SIDE + 22}h44m-33 0v-22m22 22v22`;

/** @type {(columns: number, rows: number) => string} */
function gridLines(columns, rows) {
  let lines = "";
  for (let x = 1; x < columns; x++) lines += `M${x * SIDE} 0V${rows * SIDE}`;
  for (let y = 1; y < rows; y++) lines += `M0 ${y * SIDE}H${columns * SIDE}`;
  return lines;
}

/**
 * The sides of some squares that face none of the others.
 *
 * @param {MapSquare[]} squares
 */
function outline(squares) {
  const inside = new Set(squares.map(({ x, y }) => `${x},${y}`));
  let lines = "";
  for (const { x, y } of squares) {
    const [left, top] = [x * SIDE, y * SIDE];
    if (!inside.has(`${x},${y - 1}`)) lines += `M${left} ${top}h${SIDE}`;
    if (!inside.has(`${x},${y + 1}`)) lines += `M${left} ${top + SIDE}h${SIDE}`;
    if (!inside.has(`${x - 1},${y}`)) lines += `M${left} ${top}v${SIDE}`;
    if (!inside.has(`${x + 1},${y}`)) lines += `M${left + SIDE} ${top}v${SIDE}`;
  }
  return lines;
}

/** @type {(zone: MapZone, columns: number) => unknown} */
function zoneView({ kind, squares }, columns) {
  const places = squares.map((at) => ({ x: at % columns, y: Math.floor(at / columns) }));
  return svg`<g class="rv-map-zone" data-kind=${kind}><path d=${places.map(box).join("")}/><path d=${outline(places)}/></g>`;
}

/** @param {MapPath} path */
function pathView({ start, size, steps }) {
  /** @param {MapSquare} square */
  const centre = ({ x, y }) => [(x + size / 2) * SIDE, (y + size / 2) * SIDE];
  const marks = steps.map((step, at) => {
    const isGoal = at === steps.length - 1;
    const shape =
      step.kind === "alarm"
        ? svg`<path class="rv-map-alarm" d="M0-18 18 0 0 18-18 0z"/>`
        : svg`<circle r=${isGoal ? size * 22 - 5 : 10}/>`;
    return svg`<g class="rv-map-step" data-kind=${step.kind} ?data-goal=${isGoal} transform="translate(${centre(step).join(" ")})">${shape}<text>${step.label}</text></g>`;
  });
  const line = [start, ...steps].map((square) => centre(square).join(" ")).join("L");
  return svg`<path class="rv-map-path" d="M${line}"/>${marks}`;
}

/** @param {MapDrawing} drawing */
export function floorView({ rows, zones, path }) {
  const columns = rows[0].length;
  const walls = rows.flatMap((row, y) =>
    [...row].flatMap((square, x) => (square === "#" ? [{ x, y }] : [])),
  );
  return html`
    <svg class="rv-map-floor" viewBox="0 0 ${columns * SIDE} ${rows.length * SIDE}" aria-hidden="true">
      ${zones.map((zone) => zoneView(zone, columns))}
      ${svg`
        <path class="rv-map-grid" d=${gridLines(columns, rows.length)}/>
        <path class="rv-map-wall" d=${walls.map(box).join("")}/>
        <path class="rv-map-mortar" d=${walls.map(mortar).join("")}/>
      `}
      ${path ? pathView(path) : nothing}
    </svg>
  `;
}
