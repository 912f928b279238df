/**
 * The finder ranks the site's rules for a query. It is a bundle of its own, and touches no DOM, so
 * Node can run it.
 */

import MiniSearch from "minisearch";
import { GAMES, gameOf } from "../games/registry.js";
import { stem, words } from "./words.js";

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
 * @property {[roll: string, label: string]} [chip]
 *
 * @typedef {{ entry: Entry, score: number, name: string, stems: Set<string> }} Hit
 *   `name` is the title or alias that fits best, and `stems` are those of the words that matched.
 * @typedef {{ entry: Entry, text: string, role: keyof typeof ROLES, size: number }} Piece A title, an alias or a body.
 * @typedef {{ piece: Piece, quality: number, terms: string[] }} Match
 */

/** What a word is worth, by where it is found and by how it was matched. */
const ROLES = { title: 1, alias: 0.92, body: 0.45 };
const QUALITY = { exact: 1, stem: 0.9, prefix: 0.75, typo: 0.7 };
/** What an entry is worth, by what it is. */
const WEIGHTS = { rule: 1, inner: 0.95, heading: 0.9, ruling: 0.4, otherGame: 0.55, noGame: 0.5 };
/** Hits below this share of the best score are noise. */
const CUTOFF = 0.15;
const MAX_QUERY_WORDS = 12;
const MAX_SUGGESTIONS = 4;

export class Finder {
  /**
   * Each title and alias is indexed alone, so that many aliases do not dilute each other.
   *
   * @type {Piece[]}
   */
  #pieces;
  #entryCount;
  #index = new MiniSearch({
    fields: ["word", "stem"],
    tokenize: words,
    processTerm: (term, field) => (field === "stem" ? stem(term) : term),
    searchOptions: { tokenize: (term) => [term], processTerm: (term) => term, fields: ["word"] },
  });

  /** @param {Entry[]} entries */
  constructor(entries) {
    this.#entryCount = entries.length;
    this.#pieces = entries.flatMap(piecesOf);
    this.#index.addAll(this.#pieces.map(({ text }, id) => ({ id, word: text, stem: text })));
  }

  /**
   * @param {string} query
   * @param {{ reading?: string, onlyGame?: string }} games The game being read, and the game to filter by.
   * @returns {Hit[]} The hits, best first.
   */
  find(query, { reading = "", onlyGame = "" } = {}) {
    const typed = [...new Set(words(query))].slice(0, MAX_QUERY_WORDS);
    const namedGame =
      typed.length > 1 ? typed.find((word) => Object.hasOwn(GAMES, word)) : undefined;
    const hits = this.#score(typed.filter((word) => word !== namedGame))
      .filter(({ entry }) => !onlyGame || gameOf(entry.url) === onlyGame)
      .map((hit) => ({ ...hit, score: hit.score * weight(hit.entry, namedGame ?? reading) }))
      .sort((a, b) => b.score - a.score);
    return hits.filter(({ score }) => score >= hits[0].score * CUTOFF);
  }

  /**
   * The titles that share most pairs of letters with a query that found nothing.
   *
   * @param {string} query
   * @param {string} onlyGame
   */
  nearest(query, onlyGame = "") {
    const wanted = letterPairs(query);
    const near = this.#pieces
      .filter(({ entry, role }) => role !== "body" && entry.kind === "rule")
      .filter(({ entry }) => !onlyGame || gameOf(entry.url) === onlyGame)
      .map(({ entry, text }) => {
        const own = letterPairs(text);
        const shared = [...own].filter((pair) => wanted.has(pair)).length;
        return { title: entry.title, likeness: shared / (own.size + wanted.size) };
      })
      .sort((a, b) => b.likeness - a.likeness);
    return [...new Set(near.map(({ title }) => title))].slice(0, MAX_SUGGESTIONS);
  }

  /**
   * An entry scores for the share of the query that it covers anywhere, and again for the one name
   * that is most nearly the query. Rare words count for more.
   *
   * @param {string[]} typed
   * @returns {Hit[]}
   */
  #score(typed) {
    const found = typed.map((word) => this.#match(word));
    const rarities = found.map((matches) => {
      const entries = new Set(matches.map(({ piece }) => piece.entry)).size;
      return Math.log(1 + this.#entryCount / (entries || this.#entryCount));
    });
    const total = rarities.reduce((sum, rarity) => sum + rarity, 0);
    /** @type {Map<Entry, Hit & { covered: number[], fit: number }>} */
    const hits = new Map();
    /** @type {Map<Piece, { share: number, matched: number }>} */
    const names = new Map();
    found.forEach((matches, at) => {
      for (const { piece, quality, terms } of matches) {
        const { entry, role, size, text } = piece;
        const share = (quality * ROLES[role] * rarities[at]) / total;
        const covered = typed.map(() => 0);
        const hit = hits.get(entry) ?? {
          entry,
          score: 0,
          name: "",
          stems: new Set(),
          covered,
          fit: 0,
        };
        hits.set(entry, hit);
        hit.covered[at] = Math.max(hit.covered[at], share);
        for (const term of terms) hit.stems.add(term);
        if (role !== "body") {
          const before = names.get(piece) ?? { share: 0, matched: 0 };
          const name = { share: before.share + share, matched: before.matched + 1 };
          names.set(piece, name);
          const fit = name.share * Math.min(1, name.matched / size);
          if (fit > hit.fit) Object.assign(hit, { fit, name: text });
        }
      }
    });
    return [...hits.values()].map(({ covered, fit, ...hit }) => ({
      ...hit,
      score: covered.reduce((sum, share) => sum + share, fit),
    }));
  }

  /**
   * Every piece that holds one typed word. The word is taken for a typo only if it is nowhere as
   * typed.
   *
   * @param {string} word
   */
  #match(word) {
    /** @type {Map<number, Match>} */
    const best = new Map();
    /** @type {(quality: number, term: string, options?: import("minisearch").SearchOptions) => void} */
    const collect = (quality, term, options) => {
      const results = this.#index.search(term, options);
      for (const { id, score, terms } of results) {
        const piece = this.#pieces[id];
        // In a body, BM25 tells a rule about the word from one that mentions it.
        const focus = piece.role === "body" ? 0.6 + (0.4 * score) / results[0].score : 1;
        const stems = options?.fields ? terms : terms.map(stem);
        if (!best.has(id)) best.set(id, { piece, quality: quality * focus, terms: stems });
      }
    };
    collect(QUALITY.exact, word);
    collect(QUALITY.stem, stem(word), { fields: ["stem"] });
    if (/\d/.test(word)) return [...best.values()];
    if (word.length > 2 || best.size === 0) collect(QUALITY.prefix, word, { prefix: true });
    if (best.size === 0 && word.length > 3) {
      for (const swapped of letterSwaps(word)) collect(QUALITY.typo, swapped);
      collect(QUALITY.typo, word, { fuzzy: 1 });
      if (best.size === 0 && word.length > 5) {
        collect(QUALITY.typo, stem(word), { fields: ["stem"], fuzzy: 1 });
        collect(QUALITY.typo, word, { fuzzy: 2 });
      }
    }
    return [...best.values()];
  }
}

/**
 * @param {Entry} entry
 * @returns {Piece[]}
 */
function piecesOf(entry) {
  const { title, aliases = [], under = "", lead = "", text = [] } = entry;
  /** @type {(role: Piece["role"], text: string) => Piece} */
  const piece = (role, text) => ({ entry, role, text, size: words(text).length });
  return [
    piece("title", title),
    ...aliases.map((alias) => piece("alias", alias)),
    piece("body", [under, lead, ...text].join(" ")),
  ];
}

/**
 * @param {Entry} entry
 * @param {string} reading
 */
function weight({ url, kind, under }, reading) {
  const game = gameOf(url);
  if (kind === "ruling") return WEIGHTS.ruling;
  if (!game) return WEIGHTS.noGame;
  const base = under ? WEIGHTS.inner : WEIGHTS[kind ?? "heading"];
  const inOtherGame = Object.hasOwn(GAMES, reading) && game !== reading;
  if (inOtherGame) return base * WEIGHTS.otherGame;
  return base;
}

/**
 * The typos of a word in which two neighbouring letters are exchanged.
 *
 * @param {string} word
 */
const letterSwaps = (word) =>
  [...word.slice(1)].map((next, at) => word.slice(0, at) + next + word[at] + word.slice(at + 2));

/** @param {string} text */
function letterPairs(text) {
  const letters = ` ${words(text).join(" ")} `;
  return new Set([...letters.slice(1)].map((letter, at) => letters[at] + letter));
}
