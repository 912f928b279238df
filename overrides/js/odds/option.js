/** An option is a line of a short list: what it does, what it costs, and the chance it gives. */

import { html, nothing } from "lit-html";
import { runAction } from "../actions/run-action.js";
import { tagView } from "../pieces/tag.js";
import { icon } from "../widgets/icon.js";
import { chanceText, spokenChance } from "./chance-words.js";

/** @import { Chances, Option } from "../engine/protocol.js" */

/**
 * An option that cannot be ticked leads to another form, and has a chevron in place of its box.
 *
 * @param {Option} option
 * @param {Chances | undefined} chances
 */
export function optionView({ title, effect, costs, warning, action }, chances) {
  const isTick = action.selected !== undefined;
  return html`
    <button
      type="button"
      class="rv-option"
      aria-description=${spokenChance(chances) || nothing}
      aria-pressed=${action.selected ?? nothing}
      aria-disabled=${action.refusal ? "true" : nothing}
      @click=${(/** @type {Event} */ event) => runAction(action, event)}
    >
      ${isTick ? html`<i class="rv-tick">${icon("check")}</i>` : nothing}
      <span class="rv-option-words">
        <b>${title}</b>
        <small>${effect}</small>
        <span class="rv-option-costs">${costs.map((text) => tagView({ type: "tag", text, style: "cost" }))}</span>
        ${warning ? tagView({ type: "tag", text: warning, icon: "warn", colour: "red" }) : nothing}
      </span>
      <span class="rv-option-chance">${chanceText(chances)}</span>
      ${isTick ? nothing : icon("next")}
    </button>
  `;
}
