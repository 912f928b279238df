/** The button that undoes or redoes the campaign's latest change. */

import { html } from "lit-html";
import { runWithToast } from "../actions/run-with-toast.js";
import { store } from "../campaign/store.js";
import { icon } from "./icon.js";

/** @param {"undo" | "redo"} direction */
export function undoRedoButton(direction) {
  const label = store.record[direction].at(-1);
  const name = direction === "undo" ? "Desfazer" : "Refazer";
  const tap = () => {
    if (label !== undefined) runWithToast(() => store.undoOrRedo(direction));
  };
  return html`
    <button
      type="button"
      class="rv-icon-button"
      aria-label=${name}
      title=${label ? `${name}: ${label}` : name}
      aria-disabled=${label === undefined}
      @click=${tap}
    >
      ${icon(direction)}
    </button>
  `;
}
