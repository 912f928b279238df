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
  // Material waits for DOMContentLoaded, which has passed.
  material.document$?.next(document);
  let isFirstPage = true;
  material.document$?.subscribe(() => {
    if (!isFirstPage) document.dispatchEvent(new Event(NEW_PAGE));
    isFirstPage = false;
  });
}

/** Runs Material's script and then the site's `extra_javascript`, which `main.html` holds back. */
export function startMaterial() {
  const held = /** @type {HTMLTemplateElement} */ (document.getElementById("rv-later-scripts"));
  const scripts = document.importNode(held.content, true).querySelectorAll("script");
  for (const script of scripts) script.async = script.hasAttribute("async");
  scripts[0].addEventListener("load", announcePages);
  document.body.append(...scripts);
}
