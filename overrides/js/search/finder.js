/**
 * The finder ranks the site's rules for a query. It is a bundle of its own, and touches no DOM, so
 * Node can run it.
 */

import { gameOf, RULEBOOKS } from "../games/registry.js";
import { Scores } from "./scores.js";
import { plainWord, words } from "./words.js";

/**
 * @typedef {object} Entry A rule or a heading, from search.json.
 * @property {string} url The address, relative to the site's root.
 * @property {string} title
 * @property {"rule" | "ruling"} [kind]
 * @property {string} [source] Whose a ruling is.
 * @property {string} [under] The heading above a rule that has none of its own.
 * @property {string} [lead] The entry's opening words, with the key numbers.
 * @property {string[]} [text] The entry's other sentences.
 * @property {string[]} [aliases]
 * @property {string[]} [situations] What a player who needs this entry might ask.
 * @property {[roll: string, label: string]} [chip]
 *
 * @typedef {import("./scores.js").Scored} Hit
 *
 * @typedef {object} Found
 * @property {Hit[]} hits Best first.
 * @property {boolean} weak Whether even the best hit has little to do with the query.
 * @property {(word: string) => boolean} matches Whether a word, as a page has it, fits the query.
 */

/** What an entry is worth, by what it is and by where the player is. */
const WEIGHTS = { inner: 0.95, ruling: 0.4, otherGame: 0.45, outsideTheGames: 0.7 };
/** Hits below this share of the best score are noise. */
const CUTOFF = 0.25;
/** Few right answers score below this, and most questions that no page answers do. */
const WEAK_SCORE = 0.45;
const MAX_QUERY_WORDS = 20;
const MAX_SUGGESTIONS = 4;

export class Finder {
  #entries;
  #scores;

  /** @param {Entry[]} entries */
  constructor(entries) {
    this.#entries = entries;
    this.#scores = new Scores(entries);
  }

  /**
   * @param {string} query
   * @param {{ reading?: string, onlyGame?: string }} games The game being read, and the game to filter by.
   * @returns {Found}
   */
  find(query, { reading = "", onlyGame = "" } = {}) {
    const typed = [...new Set(words(query))].slice(0, MAX_QUERY_WORDS);
    const namedGame = typed.length > 1 ? typed.find(isRulebook) : undefined;
    const { scored, matched } = this.#scores.of(typed.filter((word) => word !== namedGame));
    const rank = (/** @type {Hit} */ hit) => hit.score * weight(hit.entry, namedGame ?? reading);
    const ranked = scored
      .filter(({ entry }) => !onlyGame || gameOf(entry.url) === onlyGame)
      .map((hit) => ({ hit, rank: rank(hit) }))
      .sort((a, b) => b.rank - a.rank);
    const hits = ranked.filter(({ rank }) => rank >= ranked[0].rank * CUTOFF).map(({ hit }) => hit);
    return {
      hits,
      weak: hits.length > 0 && hits[0].score < WEAK_SCORE,
      matches: (word) => matched.has(plainWord(word)),
    };
  }

  /**
   * The titles of the rules whose names share most pairs of letters with a query that found nothing.
   *
   * @param {string} query
   * @param {string} onlyGame
   */
  nearest(query, onlyGame = "") {
    const wanted = letterPairs(query);
    const near = this.#entries
      .filter(({ url, kind }) => kind === "rule" && (!onlyGame || gameOf(url) === onlyGame))
      .flatMap(({ title, aliases = [] }) =>
        [title, ...aliases].map((name) => {
          const own = letterPairs(name);
          const shared = [...own].filter((pair) => wanted.has(pair)).length;
          return { title, likeness: shared / (own.size + wanted.size) };
        }),
      )
      .sort((a, b) => b.likeness - a.likeness);
    return [...new Set(near.map(({ title }) => title))].slice(0, MAX_SUGGESTIONS);
  }
}

/** @param {string} game */
const isRulebook = (game) => RULEBOOKS.some(({ id }) => id === game);

/**
 * @param {Entry} entry
 * @param {string} reading
 */
function weight({ url, kind, under }, reading) {
  if (kind === "ruling") return WEIGHTS.ruling;
  const base = under ? WEIGHTS.inner : 1;
  const game = gameOf(url);
  if (!isRulebook(reading) || game === reading) return base;
  return base * (game ? WEIGHTS.otherGame : WEIGHTS.outsideTheGames);
}

/** @param {string} text */
function letterPairs(text) {
  const letters = ` ${words(text).join(" ")} `;
  return new Set([...letters.slice(1)].map((letter, at) => letters[at] + letter));
}
