/** Opens the site's search. */
export function openSearch() {
  document.getElementById("__search")?.click();
  /** @type {HTMLElement | null} */ (document.querySelector(".md-search__input"))?.focus();
}
