/**
 * Links change the page without a reload, so that the engine starts once, and Back closes a dialog.
 *
 * Material swaps the pages. Its own link handling is bypassed: it needs a sitemap whose port
 * matches the address, and it fetches the page again when only the fragment changes.
 */

import { ROOT } from "./addresses.js";

/** @typedef {{ next(url: URL): void, subscribe(listener: () => void): void }} Subject */
const material = /** @type {{ location$?: Subject, document$?: Subject }} */ (
  /** @type {unknown} */ (window)
);

/** @type {(() => void)[]} The function that closes each open dialog, the topmost last. */
const dialogClosers = [];
/** Whether the newest history entry is the one that stands for the open dialogs. */
let onDialogEntry = false;
/** @type {(() => void) | null} What to do once our own `history.back()` has happened. */
let afterBack = null;
let shownPath = location.pathname;
/** @type {URL | null} Where a link leads, until its page is in place. */
let destination = null;

const scrollPosition = () => ({ x: scrollX, y: scrollY });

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
    if (material.location$) material.location$.next(url);
    else location.reload();
    return;
  }
  closeDrawer();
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

function closeDrawer() {
  for (const toggle of document.querySelectorAll("input[data-md-toggle]:checked")) {
    /** @type {HTMLElement} */ (toggle).click();
  }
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
    destination = null;
    shownPath = location.pathname;
    closeDialogs();
    return;
  }
  event.stopImmediatePropagation();
  if (pending) {
    pending();
  } else if (wasOnDialogEntry) {
    dialogClosers.pop()?.();
    syncHistory();
  } else if (event.state) {
    scrollTo(0, event.state.y ?? 0);
  }
}

/** @param {() => void} listener A function to run for this page and after each change of page. */
export function onPage(listener) {
  if (material.document$) material.document$.subscribe(listener);
  else addEventListener("DOMContentLoaded", () => material.document$?.subscribe(listener));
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

export function startNavigation() {
  onPage(() => queueMicrotask(freePreviousPage));
  // Material may have written the last page's scroll position into the new entry, and go there.
  onPage(() => {
    const url = destination;
    destination = null;
    if (url) queueMicrotask(() => scrollToAddress(url));
  });
  document.addEventListener("click", followLink, { capture: true });
  addEventListener("popstate", onPopState);
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && dialogClosers.length > 0) {
      event.preventDefault();
      dialogClosers.at(-1)?.();
    }
  });
}
