/** Text that a player types. */

import { html, noChange, nothing } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { act, attempt } from "../actions.js";
import { store } from "../campaign/store.js";
import { actionButton } from "./button.js";

/** @import { PropertyPart } from "lit-html" */
/** @import { Action, Command, Entry, Field } from "../protocol.js" */

const TYPING_PAUSE_MS = 500;

/** Shows a saved value when it changes, but never over what is being typed. */
const saved = directive(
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

/** @type {Command | null} */
let unsent = null;
let timer = 0;

function flush() {
  clearTimeout(timer);
  const command = unsent;
  unsent = null;
  if (command) attempt(() => store.send(command, true));
}

// A phone may kill the tab at any moment once it is hidden.
document.addEventListener("visibilitychange", flush);
// On an iPhone, a tap on a button leaves the focus in the field.
document.addEventListener(
  "click",
  ({ target }) => target instanceof Element && target.closest("button, a") && flush(),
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
    if (value.trim()) timer = window.setTimeout(flush, TYPING_PAUSE_MS);
  };
  const input = long
    ? html`<textarea rows="4" .value=${saved(value)} @input=${typed} @blur=${flush}></textarea>`
    : html`<input type="text" autocomplete="off" .value=${saved(value)} @input=${typed} @change=${flush} @blur=${flush} />`;
  return html`<label class="rv-control" data-wide><span class="rv-label">${label}</span>${input}</label>`;
}

/** @param {Event} event A phone's numeric keypad may have no minus key. */
function flipSign(event) {
  const input = /** @type {Element} */ (event.currentTarget)
    .closest("form")
    ?.querySelector("input");
  if (!input) return;
  input.value = /^[-−]/.test(input.value) ? input.value.slice(1) : `-${input.value}`;
  input.focus();
}

/** @param {Entry} entry */
export function entryView({ label, example, actions, numeric }) {
  /** @type {(action: Action, event: Event) => Promise<void>} */
  const submit = async (action, event) => {
    event.preventDefault();
    const input = /** @type {HTMLElement} */ (event.currentTarget)
      .closest("form")
      ?.querySelector("input");
    if (!input || !action.send) return;
    const { value } = input;
    const done = await act({ ...action, send: { ...action.send, value } }, event);
    if (done && input.value === value) input.value = "";
  };
  return html`
    <form class="rv-control rv-entry" data-wide aria-label=${label} @submit=${(/** @type {Event} */ event) => actions[0] && submit(actions[0], event)}>
      <label>
        <span class="rv-label">${label}</span>
        <input type="text" autocomplete="off" placeholder=${example} inputmode=${numeric ? "numeric" : nothing} />
      </label>
      <span class="rv-options">${numeric ? actionButton({ label: "+/−", name: "Trocar o sinal" }, flipSign) : nothing}${actions.map((action) => actionButton(action, (event) => submit(action, event)))}</span>
    </form>
  `;
}
