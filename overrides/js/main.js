/** The page's entry point, which starts each feature and registers the custom elements. */

import { screenQuickTaps } from "./actions/double-tap.js";
import { startTextButtons } from "./actions/text-buttons.js";
import { KeepAwake } from "./blocks/keep-awake.js";
import { MapElement } from "./blocks/map.js";
import { MapSwitch } from "./blocks/map-switch.js";
import { OtherCharactersElement } from "./blocks/other-characters.js";
import { guardAgainstDataLoss } from "./campaign/data-loss.js";
import { store } from "./campaign/store.js";
import { loadDefinitions } from "./definitions/definitions.js";
import { DefinitionPopup } from "./definitions/popup.js";
import { followKeyboard } from "./device/keyboard.js";
import { savesData } from "./device/saves-data.js";
import { Dock } from "./dock/dock.js";
import { engine } from "./engine/client.js";
import { DiagramElement } from "./examples/diagram.js";
import { ExampleClock } from "./examples/example-clock.js";
import { WorkedExample } from "./examples/worked-example.js";
import { fetchReplyTables } from "./first-tap/reply-tables.js";
import { followCurrentGame } from "./games/current-game.js";
import { HistoryElement } from "./history/history.js";
import { followPlaces } from "./home/places.js";
import { ResumeElement } from "./home/resume.js";
import { liveLoader } from "./live/loader.js";
import { OddsElement } from "./odds/odds-element.js";
import { ShortlistElement } from "./odds/shortlist.js";
import { CampaignList } from "./panels/campaign-list.js";
import { FullScreen } from "./panels/full-screen.js";
import { LatestHistory } from "./panels/latest-history.js";
import { PanelElement } from "./panels/panel.js";
import { SideColumn } from "./panels/side-column.js";
import { ThumbElement } from "./pieces/thumb.js";
import { highlightRolledRows } from "./reading/rolled-rows.js";
import { startReading } from "./reading/start-reading.js";
import { followSwitches, SwitchedElement } from "./reading/switched.js";
import { RollSheet } from "./roll-sheet/roll-sheet.js";
import { startSearch } from "./search/open-search.js";
import { Inbox } from "./share/inbox.js";
import { watchForSharedLinks } from "./share/incoming-links.js";
import { ShareDialog } from "./share/share-dialog.js";
import { onPage, startNavigation } from "./site/navigation.js";
import { isolateNames } from "./site/text-direction.js";

/** Loads the definitions and the engine ahead of need, unless the browser saves data. */
function preload() {
  if (savesData()) return;
  loadDefinitions();
  if (engine.state === "idle") engine.start();
}

onPage(() => {
  if (engine.state !== "ready") fetchReplyTables();
});
store.start();
followPlaces();
guardAgainstDataLoss();
liveLoader.start();
isolateNames();
followKeyboard();
followCurrentGame();
screenQuickTaps();
startTextButtons();
watchForSharedLinks();
startNavigation();
startSearch();
startReading();
store.addEventListener("change", highlightRolledRows);
onPage(highlightRolledRows);
store.addEventListener("change", followSwitches);

const ELEMENTS = {
  // The odds come before the roll sheet, which hands them a form.
  "rv-odds": OddsElement,
  "rv-shortlist": ShortlistElement,
  "rv-roll-sheet": RollSheet,
  "rv-definition": DefinitionPopup,
  "rv-share": ShareDialog,
  "rv-inbox": Inbox,
  "rv-dock": Dock,
  "rv-clock": ExampleClock,
  "rv-diagram": DiagramElement,
  "rv-example": WorkedExample,
  "rv-switched": SwitchedElement,
  "rv-map": MapElement,
  "rv-map-switch": MapSwitch,
  "rv-panel": PanelElement,
  "rv-full-screen": FullScreen,
  "rv-history": HistoryElement,
  "rv-resume": ResumeElement,
  "rv-latest-history": LatestHistory,
  "rv-campaigns": CampaignList,
  "rv-thumb": ThumbElement,
  "rv-other-characters": OtherCharactersElement,
  "rv-awake": KeepAwake,
  "rv-side-column": SideColumn,
};
for (const [name, element] of Object.entries(ELEMENTS)) customElements.define(name, element);

// The text gets the network first, unless it comes from the offline copy.
if (document.readyState === "complete" || navigator.serviceWorker?.controller) preload();
else addEventListener("load", preload);
