/** Draws what stands on a map: the tokens, and the words beside a path. They keep their text size. */

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { tokenView } from "../pieces/token.js";
import { icon } from "../widgets/icon.js";

/** @import { MapPath, MapSquare, MapToken } from "../engine/protocol.js" */

/** @type {(square: MapSquare, size?: number) => string} */
export const placed = ({ x, y }, size = 1) => `--x:${x};--y:${y};--size:${size}`;

/**
 * The tokens are buttons for a screen reader. The keyboard reaches them through the cursor.
 *
 * @param {MapToken[]} tokens
 */
export const tokensView = (tokens) =>
  repeat(
    tokens,
    ({ key }) => key,
    (each) => html`
      <button type="button" class="rv-map-token" tabindex="-1" style=${placed(each, each.size)} data-x=${each.x} data-y=${each.y}
        data-ring=${each.ring ?? nothing} ?data-fallen=${each.token.fallen} aria-label="${each.spoken} Peça ${each.token.initials}." aria-pressed=${each.ring === "selected"}>
        ${tokenView(each.token)}
        <span class="rv-map-marks">${each.marks?.map((mark) => icon(mark))}</span>
      </button>
    `,
  );

/**
 * A path's warnings and its balloon. The action bar says the same, so screen readers skip them.
 *
 * @param {MapPath} path
 */
export function pathWordsView({ start, size, steps, note }) {
  const goal = steps.at(-1) ?? start;
  /** @param {MapSquare} step A warning goes beside its step, unless the path is there. */
  const isOver = (step) =>
    [start, ...steps].some(({ x, y }) => y === step.y && x > step.x && x <= step.x + 2);
  const warnings = steps
    .filter((step) => step.warning)
    .map(
      (step) =>
        html`<span class="rv-map-warning" style=${placed(step, size)} data-side=${isOver(step) ? (step.y ? "over" : "under") : nothing} aria-hidden="true"><span>${step.warning}</span></span>`,
    );
  if (!note) return warnings;
  // The balloon goes on the side that the path does not come from, if the map has room there.
  const isBelow = goal.y < 2 || (steps.at(-2) ?? start).y < goal.y;
  const figures = note.after ? html`<b>${note.before}${icon("arrow")}${note.after}</b>` : nothing;
  return html`${warnings}<span class="rv-map-note" style=${placed(goal, size)} ?data-below=${isBelow} aria-hidden="true"><span>${note.text}${figures}</span></span>`;
}
