/**
 * The row that the latest roll gave is highlighted, in a list of results or in a rollable table.
 */

import { draftOf } from "../actions/chip-draft.js";
import { store } from "../campaign/store.js";

export function highlightRolledRows() {
  const last = store.views?.last;
  const marks = [...document.querySelectorAll("[data-result]")];
  const rolledRows = marks
    .filter((mark) => mark.getAttribute("data-result") === `${last?.rule} ${last?.outcome}`)
    .map((mark) => mark.closest("li, tr, p"));
  for (const mark of marks) {
    const row = mark.closest("li, tr, p");
    row?.classList.toggle("rv-rolled", rolledRows.includes(row));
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
