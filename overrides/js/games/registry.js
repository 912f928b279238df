/** The games that the site offers. This file touches no DOM, so Node can run it too. */

/** Each game by its id, which is the prefix of its rolls and the folder of its pages. */
export const GAMES = Object.fromEntries(GAME_SUMMARIES.map((game) => [game.id, game]));

/** The games whose rules are in the site's pages. */
export const RULEBOOKS = GAME_SUMMARIES.filter((game) => game.has_rulebook);

/** Where the dock leads until a game has been read or played. Every site has some Mesa. */
export const DEFAULT_GAME = GAME_SUMMARIES.filter((game) => game.has_mesa)[0].id;

/** @param {string} url Relative to the site's root. */
export const gameOf = (url) => RULEBOOKS.find(({ id }) => url.startsWith(`${id}/`))?.id ?? "";

/** @param {string} name A rule's id or a panel's name, as in "sw.ataque". */
export const gameOfName = (name) => Object.keys(GAMES).find((game) => name.startsWith(`${game}.`));
