/** The "figures" piece is a band of numbers in force, such as a creature's Resistências. */

import { html, nothing } from "lit-html";
import { icon } from "../widgets/icon.js";
import { written } from "./shield.js";

/** @import { Figure, Figures } from "../engine/protocol.js" */

/**
 * One number, after what it was before.
 *
 * @param {Figure} figure
 * @param {unknown} [caption]
 */
export function figureView({ label, value, before = value }, caption = nothing) {
  const changed = before !== value;
  const spoken = changed ? `${label} ${value}, era ${before}` : `${label} ${value}`;
  const was = changed ? html`<small>${written(before)}${icon("arrow")}</small>` : nothing;
  return html`<span class="rv-figure" role="img" aria-label=${spoken}>${was}<b>${written(value)}</b>${caption}</span>`;
}

/** @param {Figures} block */
export const figuresView = ({ label, figures }) => html`
  <div class="rv-figures" role="group" aria-label=${label}>
    <span class="rv-overline" aria-hidden="true">${label}</span>
    ${figures.map((figure) => figureView(figure, figure.label))}
  </div>
`;
