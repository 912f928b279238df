import { DEFAULT_GAME, GAMES } from "../games.js";
import { currentSection } from "../site.js";
import { store } from "./store.js";

/** The game being read, or else the one played last. */
export function currentGame() {
  const section = currentSection();
  return GAMES[section]?.mesa ? section : (store.views?.game ?? DEFAULT_GAME);
}
