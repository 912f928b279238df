/** The notice above the dock, and the footer's buttons. Their markup is in partials/offline-*. */

const SHOWN_FOR_MS = 5000;

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

export function hideNotice() {
  find(".rv-notice").replaceChildren();
}

/** @param {"stored" | "update"} name The template to show. */
export function showNotice(name) {
  const notice = find(".rv-notice");
  const template = /** @type {HTMLTemplateElement} */ (find(`#rv-notice-${name}`));
  notice.replaceChildren(template.content.cloneNode(true));
  const shown = notice.firstElementChild;
  if (name === "stored") setTimeout(() => shown?.remove(), SHOWN_FOR_MS);
}

/** @param {Record<string, () => void>} actions The handler for each `data-offline-action`. */
export function onAction(actions) {
  document.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest?.("[data-offline-action]");
    const name = button?.getAttribute("data-offline-action");
    if (name) actions[name]?.();
  });
}
