/** The view of one rule in the search's list of results. */

import { html, nothing } from "lit-html";
import { GAMES, gameOf } from "../games/registry.js";
import { siteUrl } from "../site/addresses.js";
import { WORD } from "./letters.js";

/** @import { Found, Hit } from "./finder.js" */

/** The build writes a dagger where the page has this mark. */
const RULING_MARK = html` <i class="rv-ruling">nossa</i>`;

/** @param {NonNullable<Hit["phrase"]>} phrase */
const phraseSentence = ({ role, text }) =>
  role === "situation" ? `Dúvida parecida: “${text}”` : `Também: ${text}`;

/**
 * @param {Omit<Hit, "score">} hit
 * @param {Found["matches"]} matches
 */
export function hitView({ entry, phrase }, matches) {
  const { url, title, under, lead = "", text = [], chip } = entry;
  const countMatches = (/** @type {string} */ words) =>
    new Set(words.match(WORD)?.filter(matches)).size;
  /** @param {string} part */
  const markPart = (part) => {
    if (part === "†") return RULING_MARK;
    if (matches(part)) return html`<mark>${part}</mark>`;
    return part;
  };
  /** @param {string} words */
  const marked = (words) => words.split(new RegExp(`(${WORD.source}|†)`, "u")).map(markPart);
  // Another sentence says why the rule was found, if it matches more than the title and the lead.
  const shown = `${title} ${lead}`;
  const sentences = phrase ? [phraseSentence(phrase), ...text] : text;
  // A situation may have matched by synonyms alone, which are not marked, so it wins a tie.
  const bySituation =
    phrase?.role === "situation" && countMatches(phrase.text) >= countMatches(shown);
  let why = bySituation ? phraseSentence(phrase) : shown;
  for (const sentence of sentences) {
    if (countMatches(sentence) > countMatches(why)) why = sentence;
  }
  const source = entry.source ?? GAMES[gameOf(url)]?.name;
  return html`
    <li data-game=${gameOf(url)}>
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
