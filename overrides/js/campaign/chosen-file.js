/** A file that was chosen before the engine could read it is stored until its preview is answered. */

import { database } from "./database.js";

const KEY = "chosen-file";
/** A larger file is probably the wrong one, and is not worth the room. */
const MAX_STORED_BYTES = 50_000_000;

/**
 * @param {Blob} file
 * @returns {Promise<boolean>} Whether the file reached the disk.
 */
export async function keepChosenFile(file) {
  if (file.size > MAX_STORED_BYTES) return false;
  // Safari's private windows store bytes, but no `File`.
  await database.write([[KEY, await file.arrayBuffer()]]);
  if (database.allSaved) return true;
  // Left among the unsaved changes, a file that does not fit would make every later write fail.
  await forgetChosenFile();
  return false;
}

export async function readChosenFile() {
  const bytes = await database.readOrRecall((reader) => reader.get(KEY));
  return bytes instanceof ArrayBuffer ? new Blob([bytes]) : null;
}

export async function forgetChosenFile() {
  if (database.recall(KEY) !== undefined) await database.write([[KEY, undefined]]);
}
