/** The interface's line icons, and each game's emblem. */

import { html, nothing, svg } from "lit-html";
import { emblems, icons } from "./drawings.json";

/** @import { Icon } from "../engine/protocol.js" */

/** @type {Record<string, typeof emblems.sw | undefined>} */
const EMBLEMS = emblems;

/** @param {Icon | null | undefined} name */
export function icon(name) {
  if (!name) return nothing;
  return html`<svg class="rv-icon" viewBox="0 0 24 24" aria-hidden="true">${svg`<path d=${icons[name]}/>`}</svg>`;
}

/** @param {string} game A game that has no emblem draws nothing. */
export function emblem(game) {
  const parts = EMBLEMS[game]?.map(
    ({ paint, path, transform }) =>
      svg`<path data-paint=${paint} d=${path} transform=${transform || nothing}/>`,
  );
  if (!parts) return nothing;
  return html`<svg class="rv-emblem" data-game=${game} viewBox="0 0 64 64" aria-hidden="true">${parts}</svg>`;
}
