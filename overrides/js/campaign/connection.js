/** The connection to IndexedDB, which is opened again whenever the browser has closed it. */

import { STORAGE_PREFIX } from "../device/storage-prefix.js";

/** `partials/open-database.html` has the names of the database and of this store, too. */
const OBJECT_STORE = "data";
const MAX_TRIES = 3;

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  const request = indexedDB.open(STORAGE_PREFIX);
  request.onupgradeneeded = () => request.result.createObjectStore(OBJECT_STORE);
  const opened = await resultOf(request);
  opened.onversionchange = () => opened.close();
  return opened;
}

/**
 * Runs a task in one transaction. Safari drops the connection of a tab left in the background, so a
 * task that fails runs again on a new connection.
 *
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(objects: IDBObjectStore) => Promise<T>} task
 * @returns {Promise<T>}
 */
export async function inTransaction(mode, task) {
  for (let tries = 1; ; tries++) {
    connection ??= connect();
    const used = connection;
    /** @type {IDBDatabase | undefined} */
    let opened;
    try {
      opened = await used;
      return await task(opened.transaction(OBJECT_STORE, mode).objectStore(OBJECT_STORE));
    } catch (error) {
      opened?.close();
      if (connection === used) connection = null;
      if (tries === MAX_TRIES) throw error;
    }
  }
}
