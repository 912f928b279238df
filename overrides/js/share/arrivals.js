/** Notices a shared link in the address, in a page, or pasted in a box. Only the engine reads it. */

import { shareSheet } from "../actions.js";
import { STORE, siteUrl } from "../site.js";

const FRAGMENT = /^#rv\d+(-|%2D)/i;
const IN_A_MESSAGE = /(#|%23)rv\d|\/mesa\/receber\//i;
const BOXES = ".rv-roll-box, .rv-search";
const UNSEEN = `${STORE}link`;

/** On the page that links point to, any other fragment is what is left of a cut one. */
function isShared(/** @type {{ href: string, hash: string }} */ { href, hash }) {
  const stump = hash && href.startsWith(siteUrl("mesa/receber/"));
  return FRAGMENT.test(hash) || (stump && !document.getElementById(hash.slice(1)));
}

/** @param {(storage: Storage) => string | null | void} use */
function inSession(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

/**
 * On bad signal a player may reload before the engine comes. The link is kept until it was seen.
 *
 * @param {string} address
 */
async function open(address) {
  inSession((storage) => storage.setItem(UNSEEN, address));
  await shareSheet().receive(address);
  inSession((storage) => storage.removeItem(UNSEEN));
}

function takeFromAddress() {
  if (!isShared(location)) return false;
  const { href, pathname, search } = location;
  // Otherwise a reload, or Back, would ask again.
  history.replaceState(history.state, "", pathname + search);
  // After the navigation's own listeners, which may close a sheet.
  setTimeout(open, 0, href);
  return true;
}

/** @param {MouseEvent} event */
function takeFromLink(event) {
  const link = /** @type {Element} */ (event.target).closest?.("a[href]");
  if (!(link instanceof HTMLAnchorElement) || !FRAGMENT.test(link.hash)) return;
  event.preventDefault();
  event.stopPropagation();
  open(link.href);
}

/**
 * A keyboard's own clipboard fires no `paste`, so this listens for any text that comes at once.
 *
 * @param {Event} event
 */
function takeFromBox(event) {
  const box = /** @type {Element} */ (event.target).closest?.(BOXES)?.querySelector("input");
  const oneKey = event instanceof InputEvent && event.data?.length === 1;
  if (!box || oneKey || !IN_A_MESSAGE.test(box.value.replace(/\s/g, ""))) return;
  event.preventDefault();
  event.stopPropagation();
  shareSheet().receive(box.value);
  box.value = "";
  box.dispatchEvent(new Event("input"));
}

/** Call it before `startNavigation`, whose listeners keep events to themselves. */
export function startArrivals() {
  // An app that escapes the "#" sends the player to the page of missing addresses.
  const escaped = location.pathname.match(/%23(rv\d.*)/i)?.[1];
  if (escaped) location.replace(siteUrl(`mesa/receber/#${escaped}`));
  const unseen = inSession((storage) => storage.getItem(UNSEEN));
  if (!takeFromAddress() && unseen) setTimeout(open, 0, unseen);
  addEventListener("popstate", takeFromAddress);
  addEventListener("hashchange", takeFromAddress);
  document.addEventListener("click", takeFromLink, { capture: true });
  document.addEventListener("input", takeFromBox, { capture: true });
  document.addEventListener("submit", takeFromBox, { capture: true });
}
