/** The notice above the dock, and the footer's buttons. Their markup is in partials/offline-*. */

import { siteUrl } from "../site/addresses.js";

const SHOWN_FOR_MS = 5000;

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

export function hideNotice() {
  find(".rv-notice").replaceChildren();
}

/** @param {"stored" | "update" | "moved" | "insecure"} name The template to show. */
export function showNotice(name) {
  const notice = find(".rv-notice");
  const template = /** @type {HTMLTemplateElement} */ (find(`#rv-notice-${name}`));
  notice.replaceChildren(template.content.cloneNode(true));
  // A relative address would be that of the page which was loaded first.
  for (const link of notice.querySelectorAll("a")) link.href = siteUrl(link.dataset.path ?? "");
  const shown = notice.firstElementChild;
  if (name === "stored") setTimeout(() => shown?.remove(), SHOWN_FOR_MS);
}

/** @param {Record<string, () => void>} actions The handler for each `data-offline-action`. */
export function onAction(actions) {
  /** @param {Event} event */
  const onClick = ({ target }) => {
    const button = /** @type {Element} */ (target).closest?.("[data-offline-action]");
    const name = button?.getAttribute("data-offline-action");
    if (name) actions[name]?.();
  };
  // A click on a link goes no further than the document's capturing listeners.
  document.addEventListener("click", onClick, { capture: true });
}
