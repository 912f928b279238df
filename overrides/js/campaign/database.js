/**
 * The database keeps keys and values in IndexedDB. What cannot be written stays in memory, so that
 * play goes on.
 */

import { STORAGE_PREFIX } from "../device/storage-prefix.js";

/** @typedef {[key: string, value: unknown][]} Entries An undefined value deletes its key. */

const OBJECT_STORE = "data";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

class Database {
  /** @type {Promise<IDBDatabase> | null} */
  #connection = null;
  /** @type {Map<string, unknown>} */
  #unsaved = new Map();
  /** @type {Map<string, number>} The revisions on disk that the unsaved entries build on. */
  #guards = new Map();
  /** @type {Map<string, unknown>} The last value known of each key read, for when reading fails. */
  #lastRead = new Map();

  /** Whether every change is on disk, and none is only in this tab's memory. */
  get allSaved() {
    return this.#unsaved.size === 0;
  }

  /**
   * @param {string} key
   * @returns {Promise<unknown>}
   */
  async get(key) {
    if (this.#unsaved.has(key)) return this.#unsaved.get(key);
    try {
      this.#lastRead.set(key, await resultOf((await this.#objectStore("readonly")).get(key)));
    } catch {
      this.#connection = null;
    }
    return this.#lastRead.get(key);
  }

  /**
   * @param {string} prefix
   * @returns {Promise<Entries>} The entries under the prefix, in the order of their keys.
   */
  async list(prefix) {
    /** @type {Map<string, unknown>} */
    const found = new Map();
    try {
      const objects = await this.#objectStore("readonly");
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      const [keys, values] = await Promise.all([
        resultOf(objects.getAllKeys(range)),
        resultOf(objects.getAll(range)),
      ]);
      for (const [at, key] of keys.entries()) found.set(String(key), values[at]);
    } catch {
      this.#connection = null;
    }
    for (const [key, value] of this.#unsaved) if (key.startsWith(prefix)) found.set(key, value);
    return [...found]
      .filter(([, value]) => value !== undefined)
      .sort(([a], [b]) => (a < b ? -1 : 1));
  }

  /**
   * Writes all the entries or none.
   *
   * @param {Entries} entries
   * @param {[key: string, revision: number]} [guard] A revision that the key's value must still
   *   have.
   * @returns {Promise<boolean>} False if another tab wrote first.
   */
  async write(entries, guard) {
    const all = new Map([...this.#unsaved, ...entries]);
    /** @type {Map<string, number>} */
    const guards = new Map();
    if (guard) guards.set(...guard);
    for (const [key, revision] of this.#guards) guards.set(key, revision);
    const outcome = await this.#commit(all, guards).catch(() => {
      this.#connection = null;
      return "failed";
    });
    if (outcome === "conflict" && this.allSaved) return false;
    if (outcome === "written") {
      this.#unsaved = new Map();
      this.#guards = new Map();
    } else {
      // Unsaved work that another tab has overtaken stays here too: neither tab's work is lost.
      this.#unsaved = all;
      this.#guards = guards;
    }
    for (const [key, value] of entries) if (this.#lastRead.has(key)) this.#lastRead.set(key, value);
    return true;
  }

  /**
   * @param {Map<string, unknown>} entries
   * @param {Map<string, number>} guards
   */
  async #commit(entries, guards) {
    const objects = await this.#objectStore("readwrite");
    for (const [key, revision] of guards) {
      const stored = await resultOf(objects.get(key));
      if ((stored?.revision ?? 0) !== revision) return "conflict";
    }
    await new Promise((resolve, reject) => {
      objects.transaction.oncomplete = resolve;
      objects.transaction.onabort = () => reject(objects.transaction.error);
      try {
        for (const [key, value] of entries) {
          if (value === undefined) objects.delete(key);
          else objects.put(value, key);
        }
      } catch {
        objects.transaction.abort();
      }
    });
    return "written";
  }

  /** @param {IDBTransactionMode} mode */
  async #objectStore(mode) {
    this.#connection ??= this.#connect();
    return (await this.#connection).transaction(OBJECT_STORE, mode).objectStore(OBJECT_STORE);
  }

  async #connect() {
    const request = indexedDB.open(STORAGE_PREFIX);
    request.onupgradeneeded = () => request.result.createObjectStore(OBJECT_STORE);
    const connection = await resultOf(request);
    // Safari drops the connection of a tab left in the background.
    connection.onclose = connection.onversionchange = () => {
      connection.close();
      this.#connection = null;
    };
    return connection;
  }
}

export const database = new Database();
