/** The "field" block is a text that is saved while the player types it, such as a name. */

import { html, noChange } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { runWithToast } from "../actions/run-with-toast.js";
import { store } from "../campaign/store.js";

/** @import { Command, Field } from "../engine/protocol.js" */
/** @import { PropertyPart } from "lit-html" */

const TYPING_PAUSE_MS = 500;

/** This directive shows a saved value when it changes, but never over what is being typed. */
const savedValue = directive(
  class extends Directive {
    /** @type {string | undefined} */
    shown;

    /** @param {string} value */
    render(value) {
      return value;
    }

    /**
     * @override
     * @param {PropertyPart} part
     * @param {[string]} values
     */
    update(part, [value]) {
      const input = /** @type {HTMLInputElement} */ (part.element);
      const focused = document.activeElement === input;
      // A field keeps its focus in a tab left behind, where it must not go stale.
      const typing = focused && (unsent !== null || input.value.trim() !== this.shown?.trim());
      // A name that was left empty is refused, and the saved one comes back.
      const abandoned = !focused && !input.value.trim();
      if ((value !== this.shown && !typing) || abandoned) input.value = value;
      this.shown = value;
      return noChange;
    }
  },
);

/** @type {Command | null} The command that saves what was typed last, until it is sent. */
let unsent = null;
let timer = 0;

function sendTyped() {
  clearTimeout(timer);
  const command = unsent;
  unsent = null;
  if (command) runWithToast(() => store.send(command, true));
}

// A phone may kill the tab at any moment once it is hidden.
document.addEventListener("visibilitychange", sendTyped);
// On an iPhone, a tap on a button leaves the focus in the field.
document.addEventListener(
  "click",
  ({ target }) => {
    if (target instanceof Element && target.closest("button, a")) sendTyped();
  },
  { capture: true },
);

/** @param {Field} field */
export function fieldView({ label, value, send, long }) {
  /** @param {Event} event */
  const typed = (event) => {
    const { value } = /** @type {HTMLInputElement} */ (event.target);
    unsent = { ...send, value };
    clearTimeout(timer);
    // A field is often emptied on the way to a new text.
    if (value.trim()) timer = window.setTimeout(sendTyped, TYPING_PAUSE_MS);
  };
  const input = long
    ? html`<textarea rows="4" .value=${savedValue(value)} @input=${typed} @blur=${sendTyped}></textarea>`
    : html`<input type="text" autocomplete="off" .value=${savedValue(value)} @input=${typed} @change=${sendTyped} @blur=${sendTyped} />`;
  return html`<label class="rv-control" data-wide><span class="rv-label">${label}</span>${input}</label>`;
}
