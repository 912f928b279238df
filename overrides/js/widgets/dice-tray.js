/** The tray shows the dice that a roll threw. */

import { html, nothing } from "lit-html";
import { dieShape } from "./die-shape.js";

/** @import { Thrown } from "../engine/protocol.js" */

/** More dice than these would bury the verdict. The steps still list every face. */
const MAX_DICE_DRAWN = 60;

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
    ${label ? html`<small aria-hidden="true">${label}</small>` : nothing}
  </li>
`;

/** @param {Thrown[]} dice */
export function diceTray(dice) {
  if (dice.length === 0) return nothing;
  const crowded = dice.flatMap((die) => die.faces).length > 5;
  const notDrawn = dice.length - MAX_DICE_DRAWN;
  return html`<ul class="rv-tray" aria-label="Dados" ?data-crowded=${crowded}>
    ${dice.slice(0, MAX_DICE_DRAWN).map(thrownDie)}
    ${notDrawn > 0 ? html`<li>e mais ${notDrawn}</li>` : nothing}
  </ul>`;
}
