/** The dock's line that says what a live table wants of this phone. Python words each call. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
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

/** The first call that the page does not show already. Its words are always spoken. */
export function callView() {
  const [first] = currentCalls();
  const shown = currentCalls().find((call) => !isOnThisPage(call));
  return html`
    <p class="rv-spoken" aria-live="polite">${first ? keyed(first.key, html`<span>${first.text}</span>`) : nothing}</p>
    ${shown ? html`<p class="rv-dock-notice rv-call"><span>${shown.text}</span>${actionButton({ ...shown.action, style: "primary" })}</p>` : nothing}
  `;
}
