/** The "destinations" block is something that waits to be placed, and where it may go. */

import { html, nothing, render } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { keyed } from "lit-html/directives/keyed.js";
import { runAction } from "../actions/run-action.js";
import { actionButton } from "../widgets/action-button.js";
import { hintView } from "../widgets/hint.js";
import { icon } from "../widgets/icon.js";

/** @import { ElementPart } from "lit-html" */
/** @import { Action, Destinations } from "../engine/protocol.js" */

/** Calls a function with its element at each draw. lit-html's `ref` would leak under `keyed`. */
const onDraw = directive(
  class extends Directive {
    /** @param {(element: Element) => void} _call */
    render(_call) {
      return nothing;
    }

    /**
     * @param {ElementPart} part
     * @param {[(element: Element) => void]} values
     */
    update({ element }, [call]) {
      call(element);
      return nothing;
    }
  },
);

/**
 * The other buttons may be hundreds, so they are drawn only while "Outro" is expanded.
 *
 * @param {Element} button
 * @param {() => unknown} othersView
 */
function drawOthers(button, othersView) {
  const list = button.parentElement?.querySelector(".rv-other-destinations");
  if (!(list instanceof HTMLElement)) return;
  render(button.getAttribute("aria-expanded") === "true" ? othersView() : nothing, list);
}

/**
 * @param {Event} event A tap on "Outro".
 * @param {() => unknown} othersView
 */
function toggleOthers({ currentTarget }, othersView) {
  const button = /** @type {Element} */ (currentTarget);
  const isOpening = button.getAttribute("aria-expanded") === "false";
  button.setAttribute("aria-expanded", String(isOpening));
  drawOthers(button, othersView);
  if (isOpening) button.parentElement?.lastElementChild?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Destinations} block
 * @param {(action: Action, event: Event) => void} [tap] What a tap does, if not the action itself.
 */
export function destinationsView(block, tap = runAction) {
  const { title, detail, colour, likely, others } = block;
  /** @param {Action[]} actions */
  const buttons = (actions) =>
    actions.map((action) => actionButton(action, (event) => tap(action, event)));
  const hasBoth = likely.length > 0 && others.length > 0;
  const othersView = () => buttons(others);
  // The next thing to take this place starts with its "Outro" closed.
  return keyed(
    title,
    html`
      <div class="rv-destinations" data-colour=${colour} data-wide role="group" aria-label=${title}>
        <span class="rv-medal">${icon(block.icon)}</span>
        <span class="rv-item-words">${title} ${hintView(detail)}</span>
        ${hasBoth ? html`<button type="button" class="rv-button" data-style="link" aria-expanded="false" ${onDraw((button) => drawOthers(button, othersView))} @click=${(/** @type {Event} */ event) => toggleOthers(event, othersView)}>Outro</button>` : nothing}
        <span class="rv-options">${buttons(likely.length > 0 ? likely : others)}</span>
        ${hasBoth ? html`<span class="rv-options rv-other-destinations"></span>` : nothing}
      </div>
    `,
  );
}
