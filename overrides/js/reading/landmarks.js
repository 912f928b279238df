/** Material leaves the menu of a section that has its own page with no name. */
export function nameMenus() {
  for (const menu of document.querySelectorAll(".md-nav[data-md-level][aria-labelledby]")) {
    const title = menu.querySelector(".md-nav__title")?.textContent?.trim();
    menu.removeAttribute("aria-labelledby");
    menu.setAttribute("aria-label", `Páginas de ${title}`);
  }
}
