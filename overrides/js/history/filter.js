/** The history's filter: by character, by game and by words. */

import { html, nothing } from "lit-html";
import { GAMES } from "../games/registry.js";

/** @import { Character, HistoryLine } from "../engine/protocol.js" */

/** @typedef {{ who: number, game: string, words: string }} Filter 0 and "" let every line through. */

/** @type {Filter} */
export const NO_FILTER = { who: 0, game: "", words: "" };

/** @param {string} text The text's words, without case or accents, and each between spaces. */
const spacedWords = (text) =>
  ` ${text
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[\s\p{P}]+/gu, " ")
    .trim()} `;

/** @type {WeakMap<HistoryLine, string>} A line never changes, and each key typed asks again. */
const wordsByLine = new WeakMap();

/** @param {HistoryLine} line */
function wordsOf(line) {
  const words = wordsByLine.get(line) ?? spacedWords(line.text);
  wordsByLine.set(line, words);
  return words;
}

/**
 * A line of format 1 has no marks. It passes as a character's if it has that name in its text, and
 * as any game's.
 *
 * @param {Filter} filter
 * @param {Character[]} cast
 * @returns {(line: HistoryLine) => boolean}
 */
export function matcher({ who, game, words }, cast) {
  const name = spacedWords(cast.find((each) => each.id === who)?.name ?? "");
  const wanted = spacedWords(words).split(" ").filter(Boolean);
  return (line) => {
    if (line.kind) {
      if (game && line.game !== game) return false;
      if (who && !line.who?.includes(who)) return false;
    } else if (who && !wordsOf(line).includes(name)) return false;
    return wanted.every((word) => wordsOf(line).includes(word));
  };
}

/** @param {Event} event */
const typedIn = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/** @type {(value: string | number, label: string, chosen: string | number) => unknown} */
const option = (value, label, chosen) =>
  html`<option value=${value} .selected=${value === chosen}>${label}</option>`;

/**
 * @param {Filter} filter
 * @param {Character[]} cast
 * @param {(changes: Partial<Filter>) => void} change
 */
export function filterView({ who, game, words }, cast, change) {
  const games = Object.values(GAMES);
  const byCharacter = html`
    <label><span class="rv-label">Personagem</span>
      <select @change=${(/** @type {Event} */ event) => change({ who: Number(typedIn(event)) })}>
        ${option(0, "Todos", who)}
        ${cast.filter((each) => !game || each.game === game).map(({ id, name }) => option(id, name, who))}
      </select>
    </label>
  `;
  const byGame = html`
    <label><span class="rv-label">Jogo</span>
      <select @change=${(/** @type {Event} */ event) => change({ game: typedIn(event) })}>
        ${option("", "Todos", game)}${games.map(({ id, name }) => option(id, name, game))}
      </select>
    </label>
  `;
  return html`
    <div class="rv-history-filter" role="search" aria-label="Filtrar o histórico">
      ${cast.length > 0 ? byCharacter : nothing}${games.length > 1 ? byGame : nothing}
      <input type="text" aria-label="Procurar no histórico" placeholder="Procurar no histórico" maxlength="100" .value=${words} @input=${(/** @type {Event} */ event) => change({ words: typedIn(event) })}>
    </div>
  `;
}
