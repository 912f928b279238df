/** The "lineup" block is a set of toggles, each drawn as a token or a die over its caption. */

import { html, nothing } from "lit-html";
import { runAction } from "../actions/run-action.js";
import { tokenView } from "../pieces/token.js";
import { dieShape } from "../widgets/die-shape.js";
import { labelView } from "./label.js";

/** @import { Lineup, LineupEntry } from "../engine/protocol.js" */

/** @param {LineupEntry} entry */
const entryView = ({ mark, caption, action }) => html`
  <button
    type="button"
    aria-pressed=${Boolean(action.selected)}
    ?data-solid=${mark.type === "die" && mark.solid}
    @click=${(/** @type {Event} */ event) => runAction(action, event)}
  >
    ${mark.type === "die" ? dieShape(mark.sides, mark.face) : tokenView(mark)}
    <span>${caption}${mark.type === "die" ? html`<span class="rv-spoken"> ${mark.face}</span>` : nothing}</span>
    ${action.hint ? html`<small>${action.hint}</small>` : nothing}
  </button>
`;

/** @param {Lineup} block */
export const lineupView = ({ label, entries, shows_label }) => html`
  <div class="rv-control" data-wide role="group" aria-label=${label}>
    ${shows_label ? labelView(label) : nothing}
    <div class="rv-lineup">${entries.map(entryView)}</div>
  </div>
`;
