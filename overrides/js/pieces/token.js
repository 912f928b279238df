/** The "token" piece marks a creature. Its shape tells the side, so colour never speaks alone. */

import { html, svg } from "lit-html";

/** @import { Token } from "../engine/protocol.js" */

const SHAPES = {
  hero: { outline: "M3 20a17 17 0 1 0 34 0 17 17 0 1 0-34 0z", centre: 20 },
  minion: { outline: "M4 4h32v32H4z", centre: 20 },
  leader: { outline: "M4 4l8 6 8-7 8 7 8-6v32H4z", centre: 23.5 },
};
/** The size of one, two and three characters. */
const FONT_SIZES = [21, 16, 13];

/** @param {Token} token */
export function tokenView({ initials, kind, fallen }) {
  const { outline, centre } = SHAPES[kind];
  const size = FONT_SIZES[Math.min(initials.length, FONT_SIZES.length) - 1];
  return html`
    <svg class="rv-token" data-kind=${kind} ?data-fallen=${fallen} viewBox="0 0 40 40" aria-hidden="true">
      ${svg`<path d=${outline}/><text x="20" y=${centre} font-size=${size}>${initials}</text>`}
    </svg>
  `;
}
