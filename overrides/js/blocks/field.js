/** The "field" block is a text that is saved while the player types it, such as a name. */

import { html, noChange } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { endTypingRun, hasUnsentText, noteTypedText, waitingText } from "../campaign/typed-text.js";

/** @import { Field } from "../engine/protocol.js" */
/** @import { PropertyPart } from "lit-html" */

/** @type {WeakMap<HTMLInputElement, string>} What each field held before its latest keystroke. */
const earlierText = new WeakMap();

/**
 * @param {HTMLInputElement} input
 * @param {string} value
 */
function show(input, value) {
  if (input.value !== value) {
    const { selectionStart, selectionEnd } = input;
    input.value = value;
    if (document.activeElement === input) input.setSelectionRange(selectionStart, selectionEnd);
  }
  earlierText.set(input, input.value);
}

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
      // A field keeps its focus in a tab left behind, where it must not go stale. Notes that were
      // sent may come back with somebody else's lines.
      const isEdited = input.type === "text" && input.value.trim() !== this.shown?.trim();
      const typing = focused && (hasUnsentText() || isEdited);
      // A name that was left empty is refused, and the saved one comes back.
      const abandoned = !focused && !input.value.trim();
      if ((value !== this.shown && !typing) || abandoned) show(input, value);
      this.shown = value;
      return noChange;
    }
  },
);

/**
 * Typing over a selection starts a new undo step, so that undo brings the selected text back.
 *
 * @param {Event} event
 */
function beforeTyping(event) {
  const { selectionStart, selectionEnd } = /** @type {HTMLInputElement} */ (event.target);
  if (selectionStart !== selectionEnd) endTypingRun();
}

/**
 * @param {HTMLInputElement} input
 * @param {number} maxLength
 */
function sayIfFull(input, maxLength) {
  const notice = /** @type {Element} */ (input.closest("label")?.nextElementSibling);
  const words = `Chegou ao limite de ${maxLength.toLocaleString("pt-BR")} caracteres. O que passar disso não entra.`;
  // An emoji counts as two, and may not fit where one place is left.
  notice.textContent = input.value.length >= maxLength - 1 ? words : "";
}

/** @param {Field} field */
export function fieldView({ label, value, send, long, max_length }) {
  /** @param {Event} event */
  const typed = (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const command = { ...send, value: input.value };
    if (long) command.typed_over = earlierText.get(input) ?? "";
    earlierText.set(input, input.value);
    noteTypedText(command, label);
    sayIfFull(input, max_length);
  };
  const text = savedValue(waitingText(send) ?? value);
  const input = long
    ? html`<textarea rows="4" maxlength=${max_length} .value=${text} @beforeinput=${beforeTyping} @input=${typed} @blur=${endTypingRun}></textarea>`
    : html`<input type="text" autocomplete="off" maxlength=${max_length} .value=${text} @beforeinput=${beforeTyping} @input=${typed} @change=${endTypingRun} @blur=${endTypingRun} />`;
  return html`
    <label class="rv-control" data-wide><span class="rv-label">${label}</span>${input}</label>
    <p class="rv-text rv-field-limit" data-tone="bad" data-wide role="alert"></p>
  `;
}
