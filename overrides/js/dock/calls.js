/** The dock's line that says what a live table wants of this phone. Python words each call. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { runAction } from "../actions/run-action.js";
import { store } from "../campaign/store.js";
import { STORAGE_PREFIX } from "../device/storage-prefix.js";
import { siteUrl } from "../site/addresses.js";
import { actionButton } from "../widgets/action-button.js";

/** @import { Call } from "../engine/protocol.js" */

const FELT_KEY = `${STORAGE_PREFIX}felt-calls`;
const BUZZ_MS = 200;

const currentCalls = () => store.views?.calls ?? [];

/** Vibrates for a call that this device has not had yet, in any tab or before a reload. */
export function vibrateForNewCalls() {
  if (!store.views) return;
  const keys = currentCalls().map((call) => call.key);
  try {
    const felt = (localStorage.getItem(FELT_KEY) ?? "").split(" ");
    if (keys.every((key) => felt.includes(key))) return;
    localStorage.setItem(FELT_KEY, [...new Set([...felt, ...keys])].slice(-50).join(" "));
  } catch {
    // With no storage, the phone could not tell a new call from an old one.
    return;
  }
  // A browser refuses to vibrate, with a warning, on a page that nobody has touched.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
}

/** @param {Call} call */
const isOnThisPage = ({ shown_at }) =>
  shown_at !== undefined && new URL(siteUrl(shown_at)).pathname === location.pathname;

/** @type {Set<string>} The calls that the player has tapped, or had in sight with no sheet open. */
const seen = new Set();

/**
 * A call that comes while the roll sheet covers the dock goes over the header, where it moves
 * nothing that is under the thumb.
 *
 * @param {Call} call
 */
function lineView({ key, text, action }) {
  const tap = (/** @type {Event} */ event) => {
    seen.add(key);
    runAction(action, event);
    store.announce();
  };
  return html`
    <p class="rv-dock-notice rv-call" ?data-unseen=${!seen.has(key)}>
      <span>${text}</span>${actionButton({ ...action, style: "primary" }, tap)}
    </p>
  `;
}

/** The first call that the page does not show already. The first of all is always spoken. */
export function callView() {
  const calls = currentCalls();
  if (!document.querySelector("rv-roll-sheet dialog[open]")) {
    for (const { key } of calls) seen.add(key);
  }
  const shown =
    calls.find(({ key }) => !seen.has(key)) ?? calls.find((call) => !isOnThisPage(call));
  const spoken = calls[0] ? keyed(calls[0].key, html`<span>${calls[0].text}</span>`) : nothing;
  return html`<p class="rv-spoken" aria-live="polite">${spoken}</p>${shown ? lineView(shown) : nothing}`;
}
