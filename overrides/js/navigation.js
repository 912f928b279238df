/**
 * Moves between pages without a reload, so that the engine starts once, and lets Back close a sheet.
 *
 * Material swaps the pages. Its own link handling is bypassed: it needs a sitemap whose port
 * matches the address, and it fetches the page again when only the fragment changes.
 */

import { ROOT } from "./site.js";

/** @typedef {{ next(url: URL): void, subscribe(listener: () => void): void }} Subject */
const material = /** @type {{ location$?: Subject, document$?: Subject }} */ (
  /** @type {unknown} */ (window)
);

/** @type {(() => void)[]} How to close each open sheet, the topmost last. */
const sheets = [];
/** Whether the newest history entry is the one that stands for the open sheets. */
let onSheetEntry = false;
/** @type {(() => void) | null} Set while our own step back is on its way. */
let afterBack = null;
let shownPath = location.pathname;
/** @type {URL | null} Where a link leads, until its page is in place. */
let arriving = null;

const position = () => ({ x: scrollX, y: scrollY });

/** Keeps exactly one extra history entry while any sheet is open. */
function syncHistory() {
  if (afterBack || onSheetEntry === sheets.length > 0) return;
  onSheetEntry = !onSheetEntry;
  if (onSheetEntry) {
    history.scrollRestoration = "manual";
    history.replaceState(position(), "");
    history.pushState(position(), "");
  } else {
    afterBack = syncHistory;
    history.back();
  }
}

/**
 * Registers an open sheet. Back, Escape and leaving the page call `close`.
 *
 * @param {() => void} close
 * @returns {() => void} Call it when the sheet closes by itself.
 */
export function closeOnBack(close) {
  sheets.push(close);
  syncHistory();
  return () => {
    if (sheets.includes(close)) sheets.splice(sheets.indexOf(close), 1);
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
  if (!onSheetEntry) {
    history.replaceState(position(), "");
    if (url.href !== location.href) history.pushState(null, "");
  }
  onSheetEntry = false;
  for (const close of sheets.splice(0).reverse()) close();
  if (url.pathname !== shownPath) {
    shownPath = url.pathname;
    history.replaceState(null, "", url);
    arriving = url;
    if (material.location$) material.location$.next(url);
    else location.reload();
    return;
  }
  closePanels();
  arriveAt(url);
}

/** @param {URL} url In the page on show. */
function arriveAt(url) {
  if (url.hash) {
    // Only a real fragment navigation moves :target and the keyboard's starting point.
    history.replaceState(null, "", url.pathname + url.search);
    location.replace(url);
  } else {
    history.replaceState(null, "", url);
    scrollTo(0, 0);
  }
}

function closePanels() {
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

/** @param {PopStateEvent} event */
function travel(event) {
  const pending = afterBack;
  const wasOnSheetEntry = onSheetEntry;
  afterBack = null;
  onSheetEntry = false;
  if (location.pathname !== shownPath) {
    arriving = null;
    shownPath = location.pathname;
    for (const close of sheets.splice(0).reverse()) close();
    return;
  }
  event.stopImmediatePropagation();
  if (pending) {
    pending();
  } else if (wasOnSheetEntry) {
    sheets.pop()?.();
    syncHistory();
  } else if (event.state) {
    scrollTo(0, event.state.y ?? 0);
  }
}

/** @param {() => void} listener Runs for this page and after each change of page. */
export function onPage(listener) {
  if (material.document$) material.document$.subscribe(listener);
  else addEventListener("DOMContentLoaded", () => material.document$?.subscribe(listener));
}

/** @type {Element | null} */
let shownPage = null;

/** Material keeps hold of a few elements of each page. Taken apart, they keep nothing alive. */
function dismantleLastPage() {
  if (shownPage && !shownPage.isConnected) {
    for (const element of [...shownPage.querySelectorAll("*")].reverse()) element.replaceChildren();
    shownPage.replaceChildren();
  }
  shownPage = document.querySelector("[data-md-component=container]");
}

export function startNavigation() {
  onPage(() => queueMicrotask(dismantleLastPage));
  // Material may have written the last page's scroll position into the new entry, and go there.
  onPage(() => {
    const url = arriving;
    arriving = null;
    if (url) queueMicrotask(() => arriveAt(url));
  });
  document.addEventListener("click", followLink, { capture: true });
  addEventListener("popstate", travel);
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && sheets.length > 0) {
      event.preventDefault();
      sheets.at(-1)?.();
    }
  });
}
