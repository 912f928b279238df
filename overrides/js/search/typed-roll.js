/**
 * The search guesses whether a query is a roll. Only the engine reads the roll, once the player
 * taps.
 */

import { GAMES } from "../games/registry.js";
import { fold } from "./letters.js";

const PREFIXED = new RegExp(`^(rolar|${Object.keys(GAMES).join("|")}) ?: ?\\S`);
const PLAIN = /^(?=.*d[\d%f])([^a-z]|d[fhl]?|k[hl]?|ro?)+(\/\/.*)?$/;
const CHAT_PREFIXED = /^[/!](r|roll|rolar) \S/;

/**
 * @param {string} query
 * @returns {string | null} The text to roll.
 */
export function typedRoll(query) {
  const text = query.trim().replace(/\s+/g, " ");
  const folded = fold(text);
  if (PREFIXED.test(folded) || CHAT_PREFIXED.test(folded)) return text;
  if (PLAIN.test(folded.replace(/^rolar /, ""))) return text;
  for (const { id, bare_roll } of Object.values(GAMES)) {
    // An empty pattern would match every query.
    if (bare_roll && new RegExp(bare_roll).test(folded)) return `${id}: ${text}`;
  }
  return null;
}
