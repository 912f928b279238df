/** The views of a finished roll's verdict, with its dice, and of its steps. */

import { html, nothing } from "lit-html";
import { definitions } from "../definitions/definitions.js";
import { rulingMark } from "../definitions/ruling-mark.js";
import { siteUrl } from "../site/addresses.js";
import { handfulsView } from "./dice-tray.js";

/** @import { Step, Verdict } from "../engine/protocol.js" */

/** @param {Step} step */
function stepView({ rule, text, ruling }) {
  const place = definitions.rules[rule];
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
    ${handfulsView(steps)}
    <p class="rv-verdict-title" ?data-long=${verdict.length > 24}>${verdict}</p>
    ${detail ? html`<p class="rv-verdict-detail">${detail}</p>` : nothing}
  </div>
`;
