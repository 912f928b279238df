/** The "entry" block is a box whose text is sent only when one of its buttons is tapped. */

import { html, nothing } from "lit-html";
import { runAction } from "../actions/run-action.js";
import { actionButton } from "../widgets/action-button.js";

/** @import { Action, Entry } from "../engine/protocol.js" */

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
    // A typed face may end its roll, and leave another button under the thumb.
    const once = action.once || numeric;
    const done = await runAction({ ...action, once, send: { ...action.send, value } }, event);
    if (done && input.value === value) input.value = "";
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
      <span class="rv-options">${actions.map((action) => actionButton(action, (event) => submit(action, event)))}</span>
    </form>
  `;
}
