/**
 * The listeners for what a reader can do in the text besides rolling: open a definition, copy a
 * link, pin and print.
 */

import { fitsNote, toggleNote } from "../definitions/ruling-note.js";
import { onPage } from "../site/navigation.js";
import { labelMenus } from "./menu-labels.js";
import { pins } from "./pins.js";
import { markChipRows, printFrom } from "./print.js";
import { addRuleTools, drawRuleTools } from "./rule-tools.js";

/** @import { DefinitionPopup } from "../definitions/popup.js" */

/** @param {MouseEvent} event */
function onClick(event) {
  const widget = /** @type {Element} */ (event.target).closest?.(
    "a[data-term], a[data-ruling], [data-print]",
  );
  if (widget instanceof HTMLButtonElement) {
    printFrom(widget);
  } else if (widget instanceof HTMLAnchorElement && !event.metaKey && !event.ctrlKey) {
    event.preventDefault();
    event.stopPropagation();
    const popup = /** @type {DefinitionPopup} */ (document.querySelector("rv-definition"));
    if (fitsNote(widget)) toggleNote(widget);
    else popup.show(widget);
  }
}

export function startReading() {
  // A listener on the window comes before the handler that follows links.
  addEventListener("click", onClick, { capture: true });
  pins.addEventListener("change", drawRuleTools);
  addEventListener("beforeprint", markChipRows);
  onPage(labelMenus);
  onPage(addRuleTools);
}
