/** The "entry" block is a box whose text is sent only when one of its buttons is tapped. */

import { html, nothing } from "lit-html";
import { runAction } from "../actions/run-action.js";
import { actionButton } from "../widgets/action-button.js";
import { icon } from "../widgets/icon.js";

/** @import { Action, Entry, EntryChoice } from "../engine/protocol.js" */

/**
 * Changes the sign of the typed number, since a phone's numeric keypad may have no minus key.
 *
 * @param {Event} event
 */
function flipSign(event) {
  const input = /** @type {Element} */ (event.currentTarget)
    .closest("form")
    ?.querySelector("input");
  if (!input) return;
  input.value = /^[-−]/.test(input.value) ? input.value.slice(1) : `-${input.value}`;
  input.focus();
}

// Beside the box, the keypad cannot cover this button. The focus stays, so the keypad stays open.
const signButton = html`
  <button type="button" class="rv-button" aria-label="Trocar o sinal" @mousedown=${(/** @type {Event} */ event) => event.preventDefault()} @click=${flipSign}>+/−</button>
`;

/** @param {EntryChoice} choice */
const choiceView = ({ label, argument, options }) => html`
  <span class="rv-options rv-entry-choice" role="radiogroup" aria-label=${label}>
    ${options.map(
      (option) =>
        html`<label data-colour=${option.colour}><input type="radio" name=${argument} value=${option.value} />${icon(option.icon)}${option.label}</label>`,
    )}
  </span>
`;

/**
 * Gives the keyboard to an entry in the same panel as a button, and opens its fold.
 *
 * @param {string} label
 * @param {HTMLElement} button
 */
export function focusEntry(label, button) {
  const panel = button.closest(".rv-panel, .rv-sheet");
  const form = panel?.querySelector(`form[aria-label="${CSS.escape(label)}"]`);
  form?.closest("details")?.setAttribute("open", "");
  form?.querySelector("input")?.focus({ preventScroll: true });
  form?.scrollIntoView({ block: "center" });
}

/** @param {Entry} entry */
export function entryView({ label, example, actions, numeric, choice }) {
  /** @type {(action: Action, event: Event) => Promise<void>} */
  const submit = async (action, event) => {
    event.preventDefault();
    const input = /** @type {HTMLElement} */ (event.currentTarget)
      .closest("form")
      ?.querySelector("input");
    if (!input || !action.send) return;
    const { value } = input;
    // A typed face may end its roll, and leave another button under the thumb.
    const once = action.once || numeric;
    const chosen = Object.fromEntries(new FormData(input.form ?? undefined));
    const send = { ...action.send, ...chosen, value };
    const done = await runAction({ ...action, once, send }, event);
    if (done && input.value === value) input.form?.reset();
  };
  /** @param {Event} event */
  const submitFirst = (event) => {
    if (actions.length > 0) submit(actions[0], event);
  };
  return html`
    <form class="rv-control rv-entry" data-wide aria-label=${label} @submit=${submitFirst}>
      <div class="rv-entry-line">
        <label>
          <span class="rv-label">${label}</span>
          <input type="text" autocomplete="off" placeholder=${example} inputmode=${numeric ? "numeric" : nothing} />
        </label>
        ${numeric ? signButton : nothing}
      </div>
      ${choice ? choiceView(choice) : nothing}
      <span class="rv-options">${actions.map((action) => actionButton(action, (event) => submit(action, event)))}</span>
    </form>
  `;
}
