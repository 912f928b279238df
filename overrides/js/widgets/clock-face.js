/** A clock's face, which fills and empties by touch and by keyboard. */

import { html, nothing, svg } from "lit-html";
import { icons } from "./drawings.json";

/** @import { Icon } from "../engine/protocol.js" */

/** @typedef {{ name: string, size: number, filled: number, icon?: Icon | null }} Face */

const RADIUS = 41;

/** The rays around a full clock, long and short by turns. */
const RAYS = Array.from(
  { length: 4 },
  (_, quarter) =>
    svg`<path class="rv-clock-rim" transform="rotate(${90 * quarter})" d="M17.6-42.5l1.5-3.7M32.5-32.5l5.7-5.7M42.5-17.6l3.7-1.5"/>`,
);

/** @param {Icon} name */
const hubView = (name) =>
  svg`<circle class="rv-clock-hub" r="14"/><path class="rv-icon" transform="translate(-9 -9.5) scale(.75)" d=${icons[name]}/>`;

/**
 * The SVG path of one segment of a clock.
 *
 * @param {number} at
 * @param {number} size
 */
function wedge(at, size) {
  /** @param {number} turn */
  const point = (turn) => {
    const angle = (2 * Math.PI * turn) / size;
    return `${RADIUS * Math.sin(angle)} ${-RADIUS * Math.cos(angle)}`;
  };
  return `M0 0L${point(at)}A${RADIUS} ${RADIUS} 0 0 1 ${point(at + 1)}Z`;
}

/**
 * @param {Face} clock
 * @param {(at: number, event: Event) => void} [tap] What a tap on a segment does.
 */
function drawing({ size, filled, icon }, tap) {
  const segments = Array.from(
    { length: size },
    (_, at) =>
      svg`<path d=${wedge(at, size)} class=${at < filled ? "rv-filled" : nothing} @click=${tap && ((/** @type {Event} */ event) => tap(at, event))}/>`,
  );
  return html`
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      ${segments}${svg`<circle class="rv-clock-rim" r=${RADIUS}/>`}${filled === size ? RAYS : nothing}${icon ? hubView(icon) : nothing}
    </svg>
  `;
}

/** @param {Face} clock A clock that is only to be looked at. */
export const stillClockFace = (clock) =>
  html`<span class="rv-clock-face" role="img" aria-label="${clock.filled} de ${clock.size}">${drawing(clock)}</span>`;

/**
 * Draws a clock. A tap on a segment fills the clock up to there, but a tap on the last filled
 * segment empties that segment.
 *
 * @param {Face} clock
 * @param {(filled: number, event: Event) => void} set
 */
export function clockFace(clock, set) {
  const { name, size, filled } = clock;
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const up = Math.min(size, filled + 1);
    const down = Math.max(0, filled - 1);
    /** @type {Record<string, number>} */
    const keys = {
      ArrowUp: up,
      ArrowRight: up,
      Enter: up,
      " ": up,
      ArrowDown: down,
      ArrowLeft: down,
      Home: 0,
      End: size,
    };
    const wanted = keys[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    if (wanted !== filled) set(wanted, event);
  };
  /** @type {(at: number, event: Event) => void} */
  const tap = (at, event) => set(at + 1 === filled ? at : at + 1, event);
  return html`
    <span
      class="rv-clock-face"
      role="slider"
      tabindex="0"
      aria-label=${name}
      aria-valuemin="0"
      aria-valuemax=${size}
      aria-valuenow=${filled}
      aria-valuetext="${filled} de ${size}"
      @keydown=${press}
    >
      ${drawing(clock, tap)}
    </span>
  `;
}
