/** The tabs of one site tell each other when they have written to the database. */

import { STORAGE_PREFIX } from "../device/storage-prefix.js";
import { database } from "./database.js";

/** @import { Entries, Guard } from "./database.js" */

const tabs = new BroadcastChannel(STORAGE_PREFIX);

/** @param {() => void} listener A function to run when another tab has written. */
export function onWriteElsewhere(listener) {
  tabs.onmessage = listener;
}

/**
 * @param {Entries} entries
 * @param {Guard} [guard]
 * @returns {Promise<boolean>} False if another tab wrote first.
 */
export async function writeAndTell(entries, guard) {
  const written = await database.write(entries, guard);
  if (written) tabs.postMessage(null);
  return written;
}
