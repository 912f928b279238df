/** Labels each section's menu, which Material leaves unnamed if the section has its own page. */
export function labelMenus() {
  for (const menu of document.querySelectorAll(".md-nav[data-md-level][aria-labelledby]")) {
    const title = menu.querySelector(".md-nav__title")?.textContent?.trim();
    menu.removeAttribute("aria-labelledby");
    menu.setAttribute("aria-label", `Páginas de ${title}`);
  }
}
