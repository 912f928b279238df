/**
 * The row that the latest roll gave is highlighted, in a list of results or in a rollable table.
 */

import { draftOf } from "../actions/chip-draft.js";
import { store } from "../campaign/store.js";

export function highlightRolledRows() {
  const last = store.views?.last;
  for (const mark of document.querySelectorAll("[data-result]")) {
    const rolled = mark.getAttribute("data-result") === `${last?.rule} ${last?.outcome}`;
    mark.closest("li, tr, p")?.classList.toggle("rv-rolled", rolled);
  }
  const rolledOn = JSON.stringify(last?.form?.draft.table);
  for (const chip of document.querySelectorAll("button[data-table]")) {
    const isRolledTable =
      JSON.stringify(draftOf(/** @type {HTMLElement} */ (chip)).table) === rolledOn;
    for (const mark of chip.closest("table")?.querySelectorAll("[data-totals]") ?? []) {
      const totals = mark.getAttribute("data-totals")?.split(" ") ?? [];
      const rolled = isRolledTable && totals.includes(last?.outcome ?? "");
      mark.closest("tr")?.classList.toggle("rv-rolled", rolled);
    }
  }
}
