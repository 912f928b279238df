/** The games, as the build lists them. This file touches no DOM, so Node can run it too. */

/** Each game by its id, which is the prefix of its rolls and the folder of its pages. */
export const GAMES = Object.fromEntries(GAME_SUMMARIES.map((game) => [game.id, game]));

/** Where the dock leads until a game has been read or played. */
export const DEFAULT_GAME = GAME_SUMMARIES[0].id;

/** @param {string} url Relative to the site's root. */
export const gameOf = (url) => Object.keys(GAMES).find((game) => url.startsWith(`${game}/`)) ?? "";

/** @param {string} name A rule's id or a panel's name, as in "sw.ataque". */
export const gameOfName = (name) => Object.keys(GAMES).find((game) => name.startsWith(`${game}.`));
