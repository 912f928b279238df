/** The strip above the dock, and the footer's buttons. Their markup is in partials/offline-*. */

const SHOWN_FOR_MS = 5000;

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {"stored" | "update" | null} name Which of the strip's templates to show. */
export function showNotice(name) {
  const strip = find(".rv-notice");
  const template = /** @type {HTMLTemplateElement | null} */ (name && find(`#rv-notice-${name}`));
  strip.replaceChildren(template?.content.cloneNode(true) ?? "");
  const shown = strip.firstElementChild;
  if (name === "stored") setTimeout(() => shown?.remove(), SHOWN_FOR_MS);
}

/** @param {Record<string, () => void>} actions By the buttons' `data-offline-action`. */
export function onAction(actions) {
  document.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest?.("[data-offline-action]");
    actions[button?.getAttribute("data-offline-action") ?? ""]?.();
  });
}
