/**
 * Links change the page without a reload, so that the engine starts once, and Back closes a dialog
 * or the menu.
 *
 * Material swaps the pages. Its own link handling is bypassed: it needs a sitemap whose port
 * matches the address, and it fetches the page again when only the fragment changes.
 */

import { ROOT } from "./addresses.js";
import { material, NEW_PAGE, startMaterial } from "./material.js";

/** @type {(() => void)[]} The function that closes each open dialog, the topmost last. */
const dialogClosers = [];
/** Whether the newest history entry is the one that stands for the open dialogs. */
let onDialogEntry = false;
/** @type {(() => void) | null} What to do once our own `history.back()` has happened. */
let afterBack = null;
let shownPath = location.pathname;
/** @type {URL | null} Where a link leads, until its page is in place. */
let destination = null;
/** @type {{ y?: number } | null} The position that Back or Forward returns to, until then. */
let returnPosition = null;

/** The position to keep in the current history entry, whose page may not be in place yet. */
const scrollPosition = () => returnPosition ?? { x: scrollX, y: scrollY };

/** Keeps exactly one extra history entry while any dialog is open. */
function syncHistory() {
  const anyOpen = dialogClosers.length > 0;
  if (afterBack || onDialogEntry === anyOpen) return;
  onDialogEntry = anyOpen;
  if (onDialogEntry) {
    history.scrollRestoration = "manual";
    history.replaceState(scrollPosition(), "");
    history.pushState(scrollPosition(), "");
  } else {
    afterBack = syncHistory;
    history.back();
  }
}

/**
 * Registers an open dialog. Back, Escape and leaving the page call `close`.
 *
 * @param {() => void} close
 * @returns {() => void} The function to call when the dialog closes by itself.
 */
export function closeOnBack(close) {
  dialogClosers.push(close);
  syncHistory();
  return () => {
    if (dialogClosers.includes(close)) dialogClosers.splice(dialogClosers.indexOf(close), 1);
    syncHistory();
  };
}

/** @param {string} address */
export function navigate(address) {
  if (afterBack) {
    afterBack = () => navigate(address);
    return;
  }
  const url = new URL(address, location.href);
  if (!onDialogEntry) {
    history.replaceState(scrollPosition(), "");
    if (url.href !== location.href) history.pushState(null, "");
  }
  onDialogEntry = false;
  closeDialogs();
  if (url.pathname !== shownPath) {
    shownPath = url.pathname;
    history.replaceState(null, "", url);
    destination = url;
    returnPosition = null;
    if (material.location$) material.location$.next(url);
    else location.reload();
    return;
  }
  scrollToAddress(url);
}

/** @param {URL} url An address in the page on show. */
function scrollToAddress(url) {
  if (url.hash) {
    // Only a real fragment navigation moves :target and the keyboard's starting point.
    history.replaceState(null, "", url.pathname + url.search);
    location.replace(url);
  } else {
    history.replaceState(null, "", url);
    scrollTo(0, 0);
  }
}

function closeDialogs() {
  for (const close of dialogClosers.splice(0).reverse()) close();
}

/** Treats Material's menu, which a checkbox opens, as one more dialog. */
function closeMenuOnBack() {
  const toggle = document.querySelector("input[data-md-toggle=drawer]");
  if (!(toggle instanceof HTMLInputElement)) return;
  let stopClosingOnBack = () => {};
  toggle.addEventListener("change", () => {
    if (toggle.checked) stopClosingOnBack = closeOnBack(() => toggle.click());
    else stopClosingOnBack();
  });
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = /** @type {Element} */ (event.target).closest?.("a[href]");
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented) return;
  if (link.target || link.download || event.metaKey || event.ctrlKey || event.shiftKey) return;
  if (!link.href.startsWith(ROOT.href) || !link.pathname.endsWith("/")) return;
  event.preventDefault();
  event.stopPropagation();
  navigate(link.href);
}

/**
 * Handles Back and Forward. A change of page is left to Material.
 *
 * @param {PopStateEvent} event
 */
function onPopState(event) {
  const pending = afterBack;
  const wasOnDialogEntry = onDialogEntry;
  afterBack = null;
  onDialogEntry = false;
  if (location.pathname !== shownPath) {
    returnPosition = event.state;
    destination = new URL(location.href);
    shownPath = location.pathname;
    closeDialogs();
    if (!material.location$) location.reload();
    return;
  }
  event.stopImmediatePropagation();
  if (pending) {
    pending();
  } else if (wasOnDialogEntry) {
    dialogClosers.pop()?.();
    syncHistory();
  } else if (event.state) {
    if (returnPosition) returnPosition = event.state;
    scrollTo(0, event.state.y ?? 0);
  }
}

/** @param {() => void} listener A function to run now and after each change of page. */
export function onPage(listener) {
  listener();
  document.addEventListener(NEW_PAGE, listener);
}

/** @type {Element | null} */
let shownPage = null;

/**
 * Takes the previous page apart, so that the few elements that Material holds keep nothing else in
 * memory.
 */
function freePreviousPage() {
  if (shownPage && !shownPage.isConnected) {
    for (const element of [...shownPage.querySelectorAll("*")].reverse()) element.replaceChildren();
    shownPage.replaceChildren();
  }
  shownPage = document.querySelector("[data-md-component=container]");
}

/**
 * Scrolls a page that has just arrived. Material goes to the position in the history entry, but
 * while the page was on its way Material may have written the previous page's position there.
 */
function scrollNewPage() {
  const url = destination;
  const position = returnPosition;
  destination = null;
  returnPosition = null;
  if (position) {
    history.replaceState(position, "");
    scrollTo(0, position.y ?? 0);
  } else if (url) {
    scrollToAddress(url);
  }
}

export function startNavigation() {
  onPage(() => queueMicrotask(freePreviousPage));
  onPage(() => queueMicrotask(scrollNewPage));
  closeMenuOnBack();
  document.addEventListener("click", followLink, { capture: true });
  addEventListener("popstate", onPopState);
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && dialogClosers.length > 0) {
      event.preventDefault();
      dialogClosers.at(-1)?.();
    }
  });
  // Our history listener has to come before Material's.
  startMaterial();
}
