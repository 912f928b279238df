/** The chips and other buttons that the build wrote in a page's text. */

import { draftOf } from "./chip-draft.js";
import { runAction } from "./run-action.js";

/** @param {MouseEvent} event */
function onClick(event) {
  const button = /** @type {Element} */ (event.target).closest?.(
    "button[data-roll], button[data-panel], button[data-action]",
  );
  if (!(button instanceof HTMLButtonElement)) return;
  const { roll, panel, action } = button.dataset;
  if (action) runAction(JSON.parse(action), event, button);
  else if (roll) runAction({ label: "", panel, roll: draftOf(button) }, event, button);
  else runAction({ label: "", panel }, event, button);
}

export function startTextButtons() {
  document.addEventListener("click", onClick, { capture: true });
}
