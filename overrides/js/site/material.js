/**
 * Material's script swaps the pages. No first tap needs it, so its download starts only once ours
 * has ended. It still holds the page's `load` event.
 */

/** @typedef {{ next(value: unknown): void, subscribe(listener: () => void): void }} Subject */
export const material = /** @type {{ location$?: Subject, document$?: Subject }} */ (
  /** @type {unknown} */ (window)
);

/** The event that the document gets after each change of page. */
export const NEW_PAGE = "rv-new-page";

function announcePages() {
  let isFirstPage = true;
  material.document$?.subscribe(() => {
    if (!isFirstPage) document.dispatchEvent(new Event(NEW_PAGE));
    isFirstPage = false;
  });
}

/** Runs Material's script, which `main.html` holds back unless the site has scripts of its own. */
export function startMaterial() {
  const held = document.getElementById("rv-later-scripts");
  if (!(held instanceof HTMLTemplateElement)) {
    addEventListener("DOMContentLoaded", announcePages);
    return;
  }
  const scripts = document.importNode(held.content, true).querySelectorAll("script");
  scripts[0].addEventListener("load", () => {
    // Material waits for DOMContentLoaded, which has passed.
    material.document$?.next(document);
    announcePages();
  });
  document.body.append(...scripts);
}
