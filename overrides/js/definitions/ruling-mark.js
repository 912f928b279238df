/**
 * The mark stands beside one of our rulings, and opens our reasons once the definitions have
 * loaded.
 */

import { html, nothing } from "lit-html";
import { siteUrl } from "../site/addresses.js";
import { definitions } from "./definitions.js";

/** @param {string} id */
export function rulingMark(id) {
  if (!id) return nothing;
  const ruling = definitions.rulings[id];
  if (!ruling) return html`<span class="rv-ruling">nossa</span>`;
  const label = `${ruling.label}: ${ruling.title}`;
  return html`<a class="rv-ruling" data-ruling=${id} href=${siteUrl(ruling.url)} aria-label=${label}>nossa</a>`;
}
