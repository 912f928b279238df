/** A piece is a button if it has an action, and plain text if it has none. */

import { html, nothing } from "lit-html";
import { runAction } from "../actions/run-action.js";

/** @import { Action } from "../engine/protocol.js" */

/**
 * @param {string} className
 * @param {Action | null | undefined} action Its `name`, if any, is spoken in place of the content.
 * @param {unknown} content
 */
export function tappable(className, action, content) {
  if (!action) return html`<span class=${className}>${content}</span>`;
  return html`
    <button
      type="button"
      class="${className} rv-tappable"
      aria-label=${action.name ?? nothing}
      aria-disabled=${action.refusal ? "true" : nothing}
      @click=${(/** @type {Event} */ event) => runAction(action, event)}
    >${content}</button>
  `;
}
