/** Guesses whether a query is a roll. Only the engine reads it, once the player taps. */

import { fold } from "./words.js";

const PREFIXED = /^(rolar|outline|sw) ?: ?\S/;
const PLAIN = /^(?=.*d[\d%])([^a-z]|d|k[hl]|(?<=d)[hl])+(\/\/.*)?$/;
/** @type {[game: string, start: RegExp][]} A game's roll, typed without the game's name. */
const BARE = [
  ["outline", /^(acao|resistencia) \d/],
  ["sw", /^(teste|ataque|espirito|dano) \d*d\d/],
];

/**
 * @param {string} query
 * @returns {string | null} The text to roll.
 */
export function typedRoll(query) {
  const text = query.trim().replace(/\s+/g, " ");
  const folded = fold(text);
  if (PREFIXED.test(folded) || PLAIN.test(folded.replace(/^rolar /, ""))) return text;
  const bare = BARE.find(([, start]) => start.test(folded));
  return bare ? `${bare[0]}: ${text}` : null;
}
