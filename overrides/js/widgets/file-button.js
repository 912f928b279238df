/** A button that opens the device's file chooser. */

import { html } from "lit-html";

/**
 * @param {string} label
 * @param {(file: File) => void} take
 */
export function fileButton(label, take) {
  /** @param {Event} event */
  const chosen = (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const file = input.files?.[0];
    // Otherwise choosing the same file again, after a failure, would be no change.
    input.value = "";
    if (file) take(file);
  };
  return html`<label class="rv-button rv-file">${label}<input type="file" @change=${chosen} /></label>`;
}
