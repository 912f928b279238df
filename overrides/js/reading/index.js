/** What a reader can do in the text besides rolling: open a term or a ruling, copy, pin and print. */

import { onPage } from "../navigation.js";
import { nameMenus } from "./landmarks.js";
import { pins } from "./pins.js";
import { markChipRows, printFrom } from "./print.js";
import { addRuleTools, drawRuleTools } from "./rule-tools.js";

/** @import { Note } from "../elements/note.js" */

/** @param {MouseEvent} event */
function tap(event) {
  const widget = /** @type {Element} */ (event.target).closest?.(
    "a[data-term], a[data-ruling], [data-print]",
  );
  if (widget instanceof HTMLButtonElement) {
    printFrom(widget);
  } else if (widget instanceof HTMLAnchorElement && !event.metaKey && !event.ctrlKey) {
    event.preventDefault();
    event.stopPropagation();
    /** @type {Note} */ (document.querySelector("rv-note")).show(widget);
  }
}

export function startReading() {
  // On the window, to come before the handler that follows links.
  addEventListener("click", tap, { capture: true });
  pins.addEventListener("change", drawRuleTools);
  addEventListener("beforeprint", markChipRows);
  onPage(nameMenus);
  onPage(addRuleTools);
}
