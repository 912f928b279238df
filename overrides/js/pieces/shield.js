/** The "shield" piece is a defence's value in force, and what it was before. */

import { html, nothing, svg } from "lit-html";
import { icon } from "../widgets/icon.js";
import { tappable } from "./tappable.js";

/** @import { Shield } from "../engine/protocol.js" */

const OUTLINE = "M45 3Q64 14 86 14V50Q86 80 45 97 4 80 4 50V14Q26 14 45 3Z";
const CRACK = svg`<path class="rv-shield-crack" d="M72 14L66 25 76 32 70 42"/>`;

/** @param {number} value */
export const written = (value) => String(value).replace("-", "−");

/** @param {Shield} shield */
export function shieldView({ label, value, before = value, large, action }) {
  const changed = before !== value;
  const lowered = value < before;
  const spoken = changed ? `${label} ${value}, era ${before}` : `${label} ${value}`;
  const text = written(value);
  const drawing = html`
    <svg viewBox="0 0 90 100" role="img" aria-label=${spoken} ?data-lowered=${lowered} ?data-raised=${value > before}>
      ${svg`<path d=${OUTLINE}/>${lowered ? CRACK : nothing}<text x="45" y="51" font-size=${text.length > 1 ? 84 / text.length : 54}>${text}</text>`}
    </svg>
  `;
  const was = changed ? html`${written(before)}${icon("arrow")}` : nothing;
  if (!large)
    return tappable("rv-shield", action, html`<span aria-hidden="true">${was}</span>${drawing}`);
  const caption = changed ? html`${label} ${was}<b>${text}</b>` : label;
  return tappable(
    "rv-shield rv-shield-large",
    action,
    html`${drawing}<span aria-hidden="true">${caption}</span>`,
  );
}
