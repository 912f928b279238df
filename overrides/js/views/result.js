/** A finished roll: its dice, its verdict and its steps. */

import { html, nothing } from "lit-html";
import { notes } from "../notes.js";
import { siteUrl } from "../site.js";
import { diceTray } from "./dice.js";

/** @import { Step, Verdict } from "../protocol.js" */

/** @param {string} id */
export function rulingMark(id) {
  const ruling = notes.rulings[id];
  if (!ruling) return id ? html`<span class="rv-ruling">nossa</span>` : nothing;
  const label = `Leitura nossa: ${ruling.title}`;
  return html`<a class="rv-ruling" data-ruling=${id} href=${siteUrl(ruling.url)} aria-label=${label}>nossa</a>`;
}

/** @param {Step} step */
function stepView({ rule, text, ruling }) {
  const place = notes.rules[rule];
  const words = place
    ? html`<a class="rv-step" href=${siteUrl(place.url)} title="Regra: ${place.title}">${text}</a>`
    : text;
  return html`<li>${words} ${rulingMark(ruling)}</li>`;
}

/** @param {Step[]} steps */
export const stepsView = (steps) =>
  html`<ol class="rv-steps" aria-label="Passo a passo">${steps.map(stepView)}</ol>`;

/** @param {Verdict} result */
export const verdictView = ({ steps, verdict, detail, tone }) => html`
  <div class="rv-verdict" data-tone=${tone}>
    ${diceTray(steps.flatMap((step) => step.dice))}
    <p class="rv-verdict-title" ?data-long=${verdict.length > 24}>${verdict}</p>
    ${detail && html`<p class="rv-verdict-detail">${detail}</p>`}
  </div>
`;
