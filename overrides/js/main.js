/** Wakes the page: registers the elements, and connects the text's widgets to them. */

import { act } from "./actions.js";
import { draftOf, fetchTables } from "./campaign/early.js";
import { startSafekeeping } from "./campaign/safekeeping.js";
import { store } from "./campaign/store.js";
import { Awake } from "./elements/awake.js";
import { Campaigns } from "./elements/campaigns.js";
import { Dock } from "./elements/dock.js";
import { Example } from "./elements/example.js";
import { ExampleClock } from "./elements/example-clock.js";
import { History } from "./elements/history.js";
import { Inbox } from "./elements/inbox.js";
import { Note } from "./elements/note.js";
import { Odds } from "./elements/odds.js";
import { Panel } from "./elements/panel.js";
import { RollSheet } from "./elements/roll-sheet.js";
import { ShareSheet } from "./elements/share-sheet.js";
import { Side } from "./elements/side.js";
import { engine } from "./engine/client.js";
import { onPage, startNavigation } from "./navigation.js";
import { loadNotes } from "./notes.js";
import { startReading } from "./reading/index.js";
import { lightRolledRows } from "./reading/rolled-rows.js";
import { startSearch } from "./search/index.js";
import { startArrivals } from "./share/arrivals.js";
import { savesData } from "./site.js";

/** @param {MouseEvent} event */
function tapInText(event) {
  const widget = /** @type {Element} */ (event.target).closest?.(
    "button[data-roll], button[data-panel], button[data-action]",
  );
  if (!(widget instanceof HTMLButtonElement)) return;
  const { roll, panel, action } = widget.dataset;
  const chip = { label: "", panel, roll: roll ? draftOf(widget) : undefined };
  act(action ? JSON.parse(action) : chip, event, widget);
}

/** The text comes first, and a browser that saves data waits for the first tap. */
function warmUp() {
  if (savesData()) return;
  loadNotes();
  if (engine.state === "idle") engine.start();
}

fetchTables();
onPage(() => engine.state === "ready" || fetchTables());
store.start();
startSafekeeping();
document.addEventListener("click", tapInText, { capture: true });
startArrivals();
startNavigation();
startSearch();
startReading();
store.addEventListener("change", lightRolledRows);
onPage(lightRolledRows);

const ELEMENTS = {
  // Before the sheet, which hands it a form.
  "rv-odds": Odds,
  "rv-roll-sheet": RollSheet,
  "rv-note": Note,
  "rv-share": ShareSheet,
  "rv-inbox": Inbox,
  "rv-dock": Dock,
  "rv-clock": ExampleClock,
  "rv-example": Example,
  "rv-panel": Panel,
  "rv-history": History,
  "rv-campaigns": Campaigns,
  "rv-awake": Awake,
  "rv-side": Side,
};
for (const [name, element] of Object.entries(ELEMENTS)) customElements.define(name, element);

// With the offline copy, the text needs nothing of the link.
if (document.readyState === "complete" || navigator.serviceWorker?.controller) warmUp();
else addEventListener("load", warmUp);
