/**
 * A shared link can come in the address, in a page, or pasted in a box. This file notices the link,
 * and only the engine reads it.
 */

import { shareDialog } from "../actions/dialogs.js";
import { STORAGE_PREFIX } from "../device/storage-prefix.js";
import { siteUrl } from "../site/addresses.js";

const FRAGMENT = /^#rv\d+(-|%2D)/i;
const IN_A_MESSAGE = /(#|%23)(rv|mesa)\d|\/mesa\/receber\//i;
const BOXES = ".rv-roll-box, .rv-search";
const UNSEEN_LINK_KEY = `${STORAGE_PREFIX}link`;

/**
 * Whether an address holds a shared link, or what is left of one that was cut short.
 *
 * @param {{ href: string, hash: string }} address
 */
function isShared({ href, hash }) {
  if (FRAGMENT.test(hash)) return true;
  // On the page that links point to, a fragment that names no element is a cut link.
  if (!hash || !href.startsWith(siteUrl("mesa/receber/"))) return false;
  return !document.getElementById(hash.slice(1));
}

/** @param {(storage: Storage) => string | null | void} use */
function withSessionStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

/**
 * Shows a link's preview. The link is kept until the player has seen that, because on bad signal a
 * player may reload before the engine comes.
 *
 * @param {string} address
 */
async function openLink(address) {
  withSessionStorage((storage) => storage.setItem(UNSEEN_LINK_KEY, address));
  await shareDialog().receive(address);
  withSessionStorage((storage) => storage.removeItem(UNSEEN_LINK_KEY));
}

function takeFromAddress() {
  if (!isShared(location)) return false;
  const { href, pathname, search } = location;
  // Otherwise a reload, or Back, would ask again.
  history.replaceState(history.state, "", pathname + search);
  // The navigation's own listeners, which may close a dialog, have to run first.
  setTimeout(openLink, 0, href);
  return true;
}

/** @param {MouseEvent} event */
function takeFromLink(event) {
  const link = /** @type {Element} */ (event.target).closest?.("a[href]");
  if (!(link instanceof HTMLAnchorElement) || !FRAGMENT.test(link.hash)) return;
  event.preventDefault();
  event.stopPropagation();
  openLink(link.href);
}

/**
 * Takes a link that was pasted in a box. A keyboard's own clipboard fires no `paste`, so any text
 * that comes at once counts.
 *
 * @param {Event} event
 */
function takeFromBox(event) {
  const box = /** @type {Element} */ (event.target).closest?.(BOXES)?.querySelector("input");
  const oneKey = event instanceof InputEvent && event.data?.length === 1;
  if (!box || oneKey || !IN_A_MESSAGE.test(box.value.replace(/\s/g, ""))) return;
  event.preventDefault();
  event.stopPropagation();
  shareDialog().receive(box.value);
  box.value = "";
  box.dispatchEvent(new Event("input"));
}

/**
 * Starts watching for shared links. This must run before `startNavigation`, whose listeners stop
 * events.
 */
export function watchForSharedLinks() {
  // An app that escapes the "#" sends the player to the page of missing addresses.
  const escaped = location.pathname.match(/%23(rv\d.*)/i)?.[1];
  if (escaped) location.replace(siteUrl(`mesa/receber/#${escaped}`));
  const unseen = withSessionStorage((storage) => storage.getItem(UNSEEN_LINK_KEY));
  if (!takeFromAddress() && unseen) setTimeout(openLink, 0, unseen);
  addEventListener("popstate", takeFromAddress);
  addEventListener("hashchange", takeFromAddress);
  document.addEventListener("click", takeFromLink, { capture: true });
  document.addEventListener("input", takeFromBox, { capture: true });
  document.addEventListener("submit", takeFromBox, { capture: true });
}
