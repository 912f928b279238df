import { store } from "../campaign/store.js";
import { currentSection } from "../site/addresses.js";
import { onPage } from "../site/navigation.js";
import { DEFAULT_GAME, GAMES } from "./registry.js";

/** The game being read, or else the game that was played last, if the site offers it. */
export function currentGame() {
  const section = currentSection();
  if (GAMES[section]?.has_mesa) return section;
  const played = store.views?.game ?? "";
  return GAMES[played]?.has_mesa ? played : DEFAULT_GAME;
}

/** Keeps the site in the accent of the current game. */
export function followCurrentGame() {
  const paint = () => {
    const game = currentGame();
    if (document.body.dataset.game !== game) document.body.dataset.game = game;
  };
  store.addEventListener("change", paint);
  onPage(paint);
}
