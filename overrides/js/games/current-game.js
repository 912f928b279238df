import { store } from "../campaign/store.js";
import { currentSection } from "../site/addresses.js";
import { DEFAULT_GAME, GAMES } from "./registry.js";

/** The game being read, or else the game that was played last. */
export function currentGame() {
  const section = currentSection();
  if (GAMES[section]?.has_mesa) return section;
  return store.views?.game ?? DEFAULT_GAME;
}
