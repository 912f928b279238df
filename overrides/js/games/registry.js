/** All that the page knows of each game. It touches no DOM, so Node can run it too. */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {boolean} mesa Whether it has a Ficha and a Mesa for the dock to lead to.
 * @property {Record<string, string>} starters The rolls that "Rolar" offers, by their labels.
 * @property {RegExp} bare Tells a roll without the game's prefix from a search, in folded text.
 */

/** @type {Record<string, Game>} By the prefix of its rolls, which is also its pages' folder. */
export const GAMES = {
  outline: {
    name: "Outline",
    mesa: true,
    starters: { Ação: "outline: ação", Resistência: "outline: resistência" },
    bare: /^(acao|resistencia) \d/,
  },
  sw: {
    name: "SW",
    mesa: true,
    starters: { Teste: "sw: teste", Ataque: "sw: ataque", Espírito: "sw: espírito" },
    bare: /^(teste|ataque|espirito|dano) \d*d\d/,
  },
};

/** Where the dock leads until a game has been read or played. */
export const DEFAULT_GAME = "outline";

/** @param {string} url Relative to the site's root. */
export const gameOf = (url) => Object.keys(GAMES).find((game) => url.startsWith(`${game}/`)) ?? "";
