/**
 * The row that the latest roll gave is highlighted, in a list of results or in a rollable table.
 */

import { store } from "../campaign/store.js";

/** @import { Result } from "../engine/protocol.js" */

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
  highlightTableRow(last);
}

/**
 * The build marks each row of a rollable table, or each of its cells where a line holds several
 * results, with the place of its table and the lowest total of each of its ranges.
 *
 * @param {Result | null | undefined} last
 */
function highlightTableRow(last) {
  const table = last?.draft.table;
  const total = Number(last?.outcome);
  const row = table?.rows.find(({ low, high }) => low <= total && total <= high);
  const rolled = row ? `${table?.place}:${row.low}` : "";
  for (const mark of document.querySelectorAll("[data-row], [data-cell]")) {
    const keys = mark.getAttribute("data-row") ?? mark.getAttribute("data-cell") ?? "";
    const part = mark.closest(mark.hasAttribute("data-row") ? "tr" : "td, th");
    part?.classList.toggle("rv-rolled", keys.split(" ").includes(rolled));
  }
}
