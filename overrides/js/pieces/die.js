/** The "die" piece is one die with its label, such as an attribute or a skill. */

import { html, nothing } from "lit-html";
import { dieShape } from "../widgets/die-shape.js";
import { hintView } from "../widgets/hint.js";
import { tappable } from "./tappable.js";

/** @import { Die } from "../engine/protocol.js" */

/** @param {Die} die */
export function dieView({ sides, face, size, solid, label, hint, action }) {
  const spoken = typeof face === "number" ? `d${sides}: ${face}` : face;
  const caption = label || hint ? html`<span>${label} ${hintView(hint)}</span>` : nothing;
  return tappable(
    `rv-die-piece rv-die-${size}`,
    action,
    html`<span role="img" aria-label=${spoken} ?data-solid=${solid}>${dieShape(sides, face)}</span> ${caption}`,
  );
}
