/** One rule in the search's list. */

import { html, nothing } from "lit-html";
import { GAMES, gameOf } from "../games.js";
import { siteUrl } from "../site.js";
import { fold, stem, WORD } from "./words.js";

/** @import { Hit } from "./finder.js" */

/** The build writes a dagger where the page has this mark. */
const OURS = html` <i class="rv-ruling">nossa</i>`;

/** @param {Omit<Hit, "score">} hit */
export function resultView({ entry, name, stems }) {
  const { url, title, under, lead = "", text = [], chip, kind } = entry;
  const matches = (/** @type {string} */ word) => stems.has(stem(fold(word)));
  const count = (/** @type {string} */ words) => new Set(words.match(WORD)?.filter(matches)).size;
  const marked = (/** @type {string} */ words) =>
    words
      .split(new RegExp(`(${WORD.source}|†)`, "u"))
      .map((part) => (part === "†" ? OURS : matches(part) ? html`<mark>${part}</mark>` : part));
  // Say why it was found, if the title and the lead do not.
  const shown = `${title} ${lead}`;
  const why = [...(name ? [`Também: ${name}`] : []), ...text].reduce(
    (best, other) => (count(other) > count(best) ? other : best),
    shown,
  );
  const source = kind === "ruling" ? "Leitura nossa" : GAMES[gameOf(url)]?.name;
  return html`
    <li>
      <a href=${siteUrl(url)}>
        <b>${marked(title)}</b>
        <small>${[source, under].filter(Boolean).join(" · ")}</small>
        <span>${marked(lead)}</span>
        ${why === shown ? nothing : html`<span class="rv-search-why">${marked(why)}</span>`}
      </a>
      ${chip ? html`<button type="button" class="rv-chip" data-roll=${chip[0]}>${chip[1]}</button>` : nothing}
    </li>
  `;
}
