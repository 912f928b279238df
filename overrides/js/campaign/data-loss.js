/**
 * Precautions against losing a campaign: persistent storage, a warning before unsaved work is
 * closed, and knowing when a backup is due.
 */

import { onBeforeReload } from "./before-reload.js";
import { database } from "./database.js";
import { store } from "./store.js";
import { sendTypedText, startKeepingTypedText } from "./typed-text.js";

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;
const CHANGES_WORTH_A_BACKUP = 30;
const UNSAVED =
  "Há mudanças que não conseguimos salvar, e atualizar agora as perde. Para baixar uma cópia antes, cancele. Atualizar mesmo assim?";

let askedToPersist = false;
let persistent = false;

/** @param {Event} event */
const confirmLeaving = (event) => event.preventDefault();

/** Stores all that the screen has accepted, and asks before a reload loses what cannot be stored. */
async function saveBeforeReload() {
  sendTypedText();
  await store.stored;
  // This waits for a write that is under way, and tries the unsaved changes again.
  await database.write([]);
  if (!database.allSaved && !confirm(UNSAVED)) return false;
  removeEventListener("beforeunload", confirmLeaving);
  return true;
}

export function guardAgainstDataLoss() {
  startKeepingTypedText();
  onBeforeReload(saveBeforeReload);
  // A reload, even for an update, would lose what is only in memory.
  store.addEventListener("change", () => {
    if (database.allSaved) removeEventListener("beforeunload", confirmLeaving);
    else addEventListener("beforeunload", confirmLeaving);
  });
  store.addEventListener("change", async () => {
    // Firefox shows a prompt, so wait until there is something to lose.
    if (askedToPersist || !store.views?.contents) return;
    askedToPersist = true;
    persistent = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
  });
}

/**
 * Whether the browser may delete what is stored. Safari does so after a week without a visit,
 * unless the site is on the Home Screen.
 */
export function mayBeEvicted() {
  const safari =
    navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
  return safari || !persistent;
}

export function backupIsDue() {
  const { revision, backup } = store.record;
  const stale =
    revision - backup.revision >= CHANGES_WORTH_A_BACKUP && Date.now() - backup.at > WEEK_MS;
  return stale && Boolean(store.views?.contents) && mayBeEvicted();
}
