/** Scores how well each entry's words fit a query, whatever game the entry belongs to. */

import { isCreature, Vocabulary } from "./vocabulary.js";
import { isLight, stem, words } from "./words.js";

/**
 * @import { Entry } from "./finder.js"
 * @import { Match } from "./vocabulary.js"
 *
 * @typedef {keyof typeof ROLES} Role
 * @typedef {{ entry: Entry, role: Role, text: string, words: string[], rarities?: number[] }} Piece
 *   A title, an alias, a situation or a body. Its words' rarities are kept once a query needs them.
 * @typedef {{ at: number, quality: number }} Place Where in a piece a typed word was found.
 * @typedef {object} Lookup What the index holds for one typed word.
 * @property {number} rarity
 * @property {Map<Entry, { count: number, quality: number }>} entries
 * @property {Map<Piece, Place>} phrases The best match in each piece that is not a body.
 * @typedef {{ entry: Entry, score: number, phrase?: Piece }} Scored
 *   `phrase` is the title, alias or situation that is most nearly the query.
 */

/** What one word counts for in each kind of piece, and what it is worth to equal the query. */
const ROLES = {
  title: { word: 1.5, whole: 1 },
  alias: { word: 1, whole: 0.92 },
  situation: { word: 1, whole: 0.4 },
  body: { word: 0.4, whole: 0 },
};
/** BM25's k1 and b. Both are low, since a rule with many situations is no less about each one. */
const SATURATION = 0.6;
const LENGTH_EFFECT = 0.2;
/** Below 1, one rare word does not outweigh the rest of a question. */
const RARITY_POWER = 0.7;
const LIGHT_WORD = 0.4;
const PAIR = 0.4;
/** Two words are still a pair with one other word between them. */
const MAX_PAIR_DISTANCE = 2;

export class Scores {
  /** @type {Map<string, { piece: Piece, at: number }[]>} */
  #occurrences = new Map();
  /** @type {Map<string, Set<Entry>>} */
  #entriesByStem = new Map();
  /** @type {Map<Entry, number>} */
  #lengths = new Map();
  #averageLength = 0;
  #vocabulary;

  /** @param {Entry[]} entries */
  constructor(entries) {
    for (const entry of entries) {
      let length = 0;
      for (const piece of piecesOf(entry)) {
        this.#add(piece);
        length += piece.words.length * ROLES[piece.role].word;
      }
      this.#lengths.set(entry, length);
      this.#averageLength += length / entries.length;
    }
    this.#vocabulary = new Vocabulary([...this.#occurrences.keys()]);
  }

  /** @param {Piece} piece */
  #add(piece) {
    piece.words.forEach((word, at) => {
      if (!this.#occurrences.has(word)) this.#occurrences.set(word, []);
      this.#occurrences.get(word)?.push({ piece, at });
      const root = stem(word);
      if (!this.#entriesByStem.has(root)) this.#entriesByStem.set(root, new Set());
      this.#entriesByStem.get(root)?.add(piece.entry);
    });
  }

  /**
   * An entry scores for the typed words that it has anywhere, for those that it has side by side,
   * and for the one phrase that is most nearly the query. Each part is a share of the whole query,
   * so scores can be compared from one query to another.
   *
   * @param {string[]} typed
   * @returns {{ scored: Scored[], matched: Set<string> }} `matched` has the words worth marking.
   */
  of(typed) {
    const matches = typed.map((word, at) =>
      this.#vocabulary.matches(word, at === typed.length - 1),
    );
    const lookups = typed.map((word, at) => this.#lookUp(word, matches[at]));
    const total = sum(lookups.map(({ rarity }) => rarity));
    const wordScores = this.#wordScores(lookups);
    const pairs = pairScores(lookups);
    const phrases = this.#nearestPhrases(lookups, total);
    const scored = [...wordScores].map(([entry, wordScore]) => {
      const { phrase, fit = 0 } = phrases.get(entry) ?? {};
      const score = (wordScore + PAIR * (pairs.get(entry) ?? 0)) / total + fit;
      return { entry, score, phrase };
    });
    const plain = matches.flat().filter(({ word, isSynonym }) => !isSynonym && !isLight(word));
    return { scored, matched: new Set(plain.map(({ word }) => word)) };
  }

  /**
   * @param {string} typed
   * @param {Match[]} matches
   * @returns {Lookup}
   */
  #lookUp(typed, matches) {
    /** @type {Lookup["entries"]} */
    const entries = new Map();
    /** @type {Lookup["phrases"]} */
    const phrases = new Map();
    // A word is no less rare for having common synonyms.
    const withTheWord = new Set();
    for (const { word, quality, isSynonym } of matches) {
      for (const { piece, at } of this.#occurrences.get(word) ?? []) {
        const before = entries.get(piece.entry) ?? { count: 0, quality: 0 };
        entries.set(piece.entry, {
          count: before.count + quality * ROLES[piece.role].word,
          quality: Math.max(before.quality, quality),
        });
        if (!isSynonym) withTheWord.add(piece.entry);
        if (piece.role !== "body" && quality > (phrases.get(piece)?.quality ?? 0)) {
          phrases.set(piece, { at, quality });
        }
      }
    }
    return { rarity: this.#rarity(typed, withTheWord.size), entries, phrases };
  }

  /**
   * @param {string} word
   * @param {number} [entryCount] How many entries have the word.
   */
  #rarity(word, entryCount = this.#entriesByStem.get(stem(word))?.size ?? 0) {
    const rarity = Math.log(1 + this.#lengths.size / (entryCount + 0.5)) ** RARITY_POWER;
    return isLight(word) || isCreature(word) ? rarity * LIGHT_WORD : rarity;
  }

  /**
   * BM25 over all of an entry's pieces together, so that a question may take one word from one
   * situation and another from the next.
   *
   * @param {Lookup[]} lookups
   */
  #wordScores(lookups) {
    /** @type {Map<Entry, number>} */
    const scores = new Map();
    for (const { rarity, entries } of lookups) {
      for (const [entry, { count, quality }] of entries) {
        const length = (this.#lengths.get(entry) ?? 0) / this.#averageLength;
        const density = count / (1 - LENGTH_EFFECT + LENGTH_EFFECT * length);
        const score = (rarity * quality * density) / (density + SATURATION);
        scores.set(entry, (scores.get(entry) ?? 0) + score);
      }
    }
    return scores;
  }

  /**
   * Each entry's phrase that has most of the query and least of anything else. The query's share is
   * squared, so that a name decides a short query and barely counts in a long one.
   *
   * @param {Lookup[]} lookups
   * @param {number} total The sum of the typed words' rarities.
   */
  #nearestPhrases(lookups, total) {
    /** @type {Map<Entry, { phrase: Piece, fit: number }>} */
    const nearest = new Map();
    for (const phrase of new Set(lookups.flatMap(({ phrases }) => [...phrases.keys()]))) {
      phrase.rarities ??= phrase.words.map((word) => this.#rarity(word));
      const { rarities } = phrase;
      const used = new Set();
      let ofQuery = 0;
      let ofPhrase = 0;
      for (const { rarity, phrases } of lookups) {
        const place = phrases.get(phrase);
        if (!place || used.has(place.at)) continue;
        used.add(place.at);
        ofQuery += (place.quality * rarity) / total;
        ofPhrase += rarities[place.at];
      }
      const fit = (ROLES[phrase.role].whole * ofQuery ** 2 * ofPhrase) / sum(rarities);
      if (fit > (nearest.get(phrase.entry)?.fit ?? 0)) nearest.set(phrase.entry, { phrase, fit });
    }
    return nearest;
  }
}

/**
 * An entry scores once for each two neighbours in the query that follow each other in a phrase.
 *
 * @param {Lookup[]} lookups
 */
function pairScores(lookups) {
  /** @type {Map<Entry, number>} */
  const scores = new Map();
  lookups.slice(1).forEach((second, before) => {
    const first = lookups[before];
    /** @type {Map<Entry, number>} */
    const qualities = new Map();
    for (const [phrase, { at, quality }] of first.phrases) {
      const next = second.phrases.get(phrase);
      if (!next || next.at <= at || next.at - at > MAX_PAIR_DISTANCE) continue;
      const { entry } = phrase;
      qualities.set(entry, Math.max(qualities.get(entry) ?? 0, quality * next.quality));
    }
    const rarity = (first.rarity + second.rarity) / 2;
    for (const [entry, quality] of qualities) {
      scores.set(entry, (scores.get(entry) ?? 0) + quality * rarity);
    }
  });
  return scores;
}

/**
 * @param {Entry} entry
 * @returns {Piece[]}
 */
function piecesOf(entry) {
  const { title, aliases = [], situations = [], under = "", lead = "", text = [] } = entry;
  /** @type {(role: Role, text: string) => Piece} */
  const piece = (role, text) => ({ entry, role, text, words: words(text) });
  return [
    piece("title", title),
    ...aliases.map((alias) => piece("alias", alias)),
    ...situations.map((situation) => piece("situation", situation)),
    piece("body", [under, lead, ...text].join(" ")),
  ];
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
