/** The "token" piece marks a creature. Its shape tells the side, so colour never speaks alone. */

import { html, svg } from "lit-html";
import { token_font_sizes, tokens } from "../widgets/drawings.json";

/** @import { Token } from "../engine/protocol.js" */

/** @param {Token} token */
export function tokenView({ initials, kind, fallen }) {
  const { outline, centre } = tokens[kind];
  const size = token_font_sizes[Math.min(initials.length, token_font_sizes.length) - 1];
  return html`
    <svg class="rv-token" data-kind=${kind} ?data-fallen=${fallen} viewBox="0 0 40 40" aria-hidden="true">
      ${svg`<path d=${outline}/><text x="20" y=${centre} font-size=${size}>${initials}</text>`}
    </svg>
  `;
}
