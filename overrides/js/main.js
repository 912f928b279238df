/** Wakes the page: registers the elements, and connects the text's widgets to them. */

import { Dock } from "./elements/dock.js";
import { ExampleClock } from "./elements/example-clock.js";
import { Note } from "./elements/note.js";
import { RollSheet } from "./elements/roll-sheet.js";
import { engine } from "./engine/client.js";
import { lastRoll } from "./last-roll.js";
import { onPage, startNavigation } from "./navigation.js";
import { loadNotes } from "./notes.js";

customElements.define("rv-roll-sheet", RollSheet);
customElements.define("rv-note", Note);
customElements.define("rv-dock", Dock);
customElements.define("rv-clock", ExampleClock);

/** @param {MouseEvent} event */
function tapInText(event) {
  const widget = /** @type {Element} */ (event.target).closest?.(
    "button[data-roll], a[data-ruling]",
  );
  if (widget instanceof HTMLButtonElement) {
    /** @type {RollSheet} */ (document.querySelector("rv-roll-sheet")).rollChip(
      widget.dataset.roll ?? "",
      widget,
    );
  } else if (widget instanceof HTMLAnchorElement && !event.metaKey && !event.ctrlKey) {
    event.preventDefault();
    event.stopPropagation();
    /** @type {Note} */ (document.querySelector("rv-note")).show(widget);
  }
}

function lightRolledRow() {
  const result = lastRoll.value?.result;
  for (const row of document.querySelectorAll("[data-result]")) {
    const rolled = row.getAttribute("data-result") === `${result?.rule} ${result?.outcome}`;
    row.closest("li, tr, p")?.classList.toggle("rv-rolled", rolled);
  }
}

/** The text comes first, and a browser that saves data waits for the first tap. */
function warmUp() {
  if (/** @type {{ connection?: { saveData?: boolean } }} */ (navigator).connection?.saveData)
    return;
  loadNotes();
  if (engine.state === "idle") engine.start();
}

document.addEventListener("click", tapInText, { capture: true });
startNavigation();
lastRoll.addEventListener("change", lightRolledRow);
onPage(lightRolledRow);
if (document.readyState === "complete") warmUp();
else addEventListener("load", warmUp);
