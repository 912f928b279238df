/** The "scores" piece is a card of large numbers, such as a character's attributes. */

import { html, nothing } from "lit-html";
import { hintView } from "../widgets/hint.js";
import { tappable } from "./tappable.js";

/** @import { Score, Scores } from "../engine/protocol.js" */

/** @param {Score} score */
function scoreView({ label, value, out_of, hint, action }) {
  const maximum = out_of ? html`<small> de ${out_of}</small>` : nothing;
  return tappable(
    "rv-score",
    action,
    html`<span>${label}</span> <b>${value}${maximum}</b> ${hintView(hint)}`,
  );
}

/** @param {Scores} block */
export const scoresView = ({ label, scores, note }) => html`
  <div class="rv-scores" data-wide role="group" aria-label=${label}>
    ${scores.map(scoreView)}${note ? html`<p>${note}</p>` : nothing}
  </div>
`;
