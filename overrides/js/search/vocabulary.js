/** The vocabulary says which of the site's words a typed word may stand for. */

import MiniSearch from "minisearch";
import { CREATURES, SYNONYMS } from "./synonyms.js";
import { stem, words } from "./words.js";

/** @typedef {{ word: string, quality: number, isSynonym: boolean }} Match */

/** What a match is worth, by how it was made. A word as it was typed is worth 1. */
const QUALITY = { stem: 0.9, prefix: 0.75, typo: 0.7, synonym: 0.7 };
/** In a shorter word, a typo or two would as soon make another word. */
const MIN_LETTERS = { oneTypo: 4, twoTypos: 8 };

const CREATURE_STEMS = new Set(words(CREATURES).map(stem));

/** @param {string} word */
export const isCreature = (word) => CREATURE_STEMS.has(stem(word));

export class Vocabulary {
  #siteWords;
  /** @type {Map<string, string[]>} The site's words, by their stem. */
  #byStem = new Map();
  /** @type {Map<string, string[]>} The stems of a stem's synonyms. */
  #synonyms = new Map();
  /** This finds words by their start, and despite typos. */
  #spellings = new MiniSearch({ fields: ["id"] });

  /** @param {string[]} siteWords */
  constructor(siteWords) {
    this.#siteWords = new Set(siteWords);
    for (const word of siteWords) append(this.#byStem, stem(word), [word]);
    for (const line of SYNONYMS.trim().split("\n")) {
      const stems = words(line).map(stem);
      for (const own of stems) append(this.#synonyms, own, stems);
    }
    for (const own of CREATURE_STEMS) append(this.#synonyms, own, ["inimigo", "monstro"].map(stem));
    const known = new Set([...siteWords, ...words(SYNONYMS), ...words(CREATURES)]);
    this.#spellings.addAll([...known].map((id) => ({ id })));
  }

  /**
   * The site's words that a typed word may stand for, each once. It is taken for a typo only if it
   * matches nothing as it is.
   *
   * @param {string} typed
   * @param {boolean} unfinished Whether the player may still be typing this word.
   * @returns {Match[]}
   */
  matches(typed, unfinished) {
    const found = this.#relatives(typed, 1);
    if (/\d/.test(typed)) return found;
    const mayBeCutShort = typed.length > 2 && (unfinished || !this.#siteWords.has(typed));
    if (mayBeCutShort || found.length === 0) found.push(...this.#longer(typed));
    if (found.length === 0) {
      found.push(
        ...this.#corrections(typed).flatMap((word) => this.#relatives(word, QUALITY.typo)),
      );
    }
    // Of a word's matches, the map keeps the last, which is the best.
    found.sort((a, b) => a.quality - b.quality);
    return [...new Map(found.map((match) => [match.word, match])).values()];
  }

  /**
   * The forms of a word and of its synonyms.
   *
   * @param {string} meant
   * @param {number} certainty That the player meant this word.
   * @returns {Match[]}
   */
  #relatives(meant, certainty) {
    const root = stem(meant);
    const forms = (this.#byStem.get(root) ?? []).map((word) => {
      const quality = word === meant ? certainty : certainty * QUALITY.stem;
      return { word, quality, isSynonym: false };
    });
    const synonyms = [...new Set(this.#synonyms.get(root))]
      .filter((other) => other !== root)
      .flatMap((other) => this.#byStem.get(other) ?? [])
      .map((word) => ({ word, quality: certainty * QUALITY.synonym, isSynonym: true }));
    return [...forms, ...synonyms];
  }

  /**
   * @param {string} start
   * @returns {Match[]}
   */
  #longer(start) {
    return this.#spelt(start, { prefix: true })
      .filter((word) => this.#siteWords.has(word))
      .map((word) => ({ word, quality: QUALITY.prefix, isSynonym: false }));
  }

  /**
   * The words that a typo may have been meant for.
   *
   * @param {string} typed
   */
  #corrections(typed) {
    if (typed.length < MIN_LETTERS.oneTypo) return [];
    const swapped = letterSwaps(typed).flatMap((word) => this.#spelt(word));
    const near = [...swapped, ...this.#spelt(typed, { fuzzy: 1 })];
    if (near.length > 0 || typed.length < MIN_LETTERS.twoTypos) return near;
    return this.#spelt(typed, { fuzzy: 2 });
  }

  /**
   * @param {string} word
   * @param {import("minisearch").SearchOptions} [options]
   * @returns {string[]}
   */
  #spelt(word, options) {
    return this.#spellings.search(word, options).map(({ id }) => id);
  }
}

/** @type {(lists: Map<string, string[]>, key: string, more: string[]) => void} */
const append = (lists, key, more) => {
  lists.set(key, [...(lists.get(key) ?? []), ...more]);
};

/**
 * The typos of a word in which two neighbouring letters are exchanged.
 *
 * @param {string} word
 */
const letterSwaps = (word) =>
  [...word.slice(1)].map((next, at) => word.slice(0, at) + next + word[at] + word.slice(at + 2));
