/** Asks the browser to keep what is saved, guards what is not, and knows when a backup is due. */

import { database } from "./database.js";
import { store } from "./store.js";

const WEEK = 7 * 24 * 60 * 60 * 1000;
const CHANGES_WORTH_A_BACKUP = 30;

let asked = false;
let persistent = false;

/** @param {Event} event */
const askFirst = (event) => event.preventDefault();

export function startSafekeeping() {
  // A reload, even for an update, would lose what is only in memory.
  store.addEventListener("change", () => {
    if (database.saving) removeEventListener("beforeunload", askFirst);
    else addEventListener("beforeunload", askFirst);
  });
  store.addEventListener("change", async () => {
    // Firefox shows a prompt, so wait until there is something to lose.
    if (asked || !store.views?.contents) return;
    asked = true;
    persistent = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
  });
}

/** Safari clears a site's storage after a week without a visit, unless it is on the Home Screen. */
export function mayBeEvicted() {
  const safari =
    navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
  return safari || !persistent;
}

export function backupIsDue() {
  const { revision, backup } = store.record;
  const stale =
    revision - backup.revision >= CHANGES_WORTH_A_BACKUP && Date.now() - backup.at > WEEK;
  return stale && Boolean(store.views?.contents) && mayBeEvicted();
}
