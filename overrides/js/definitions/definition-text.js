/** The text of a term or of a ruling, as a pop-up or a note shows it. */

import { html, nothing } from "lit-html";
import { siteUrl } from "../site/addresses.js";

/** @import { Definition, Ruling } from "./definitions.js" */

/**
 * A definition's nodes, with their addresses made absolute before any image is fetched.
 *
 * @param {string} markup The build's rendering of the site's own page, never a player's text.
 */
function definitionNodes(markup) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: markup });
  for (const name of ["href", "src"]) {
    for (const element of content.querySelectorAll(`[${name}]`))
      element.setAttribute(name, siteUrl(element.getAttribute(name) ?? ""));
  }
  return content;
}

/** @param {Definition} term */
export const termText = (term) => html`
  ${definitionNodes(term.html)}
  <p><a href=${siteUrl(term.url)}>Abrir o glossário</a></p>
`;

/** @param {Ruling} ruling */
export const rulingLead = ({ label }) =>
  html`<p class="rv-ruling-lead"><span class="rv-lozenge"></span> ${label}</p>`;

/** @param {Ruling} ruling */
export const rulingText = ({ html: markup, url, switches_url }) => html`
  ${definitionNodes(markup)}
  <p class="rv-ruling-links">
    ${switches_url ? html`<a class="rv-button" data-style="link" href=${siteUrl(switches_url)}>Decisões da mesa</a>` : nothing}
    <a class="rv-button" data-style="link" href=${siteUrl(url)}>Todas as nossas leituras</a>
  </p>
`;
