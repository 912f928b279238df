/** The search opens from the dock, from Ctrl+K and from `?q=` in the address. */

import { savesData } from "../device/saves-data.js";
import { Search } from "./dialog.js";

customElements.define("rv-search", Search);
const search = document.body.appendChild(new Search());

/** Opens the site's search. */
export function openSearch() {
  search.open();
}

function openFromAddress() {
  const url = new URL(location.href);
  const query = url.searchParams.get("q");
  if (query === null) return;
  // Otherwise Back from a result, or a reload, would search again.
  url.searchParams.delete("q");
  history.replaceState(history.state, "", url);
  search.open(query);
}

export function startSearch() {
  addEventListener("keydown", (event) => {
    const busy = /** @type {Element} */ (event.target).closest?.("input, textarea, select, :modal");
    if (event.key === "k" && (event.ctrlKey || event.metaKey) && !busy) {
      event.preventDefault();
      openSearch();
    }
  });
  addEventListener("DOMContentLoaded", openFromAddress);
  addEventListener("load", () => {
    if (!savesData()) search.prefetch();
  });
}
