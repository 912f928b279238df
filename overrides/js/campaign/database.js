/** Keys and values in IndexedDB. What cannot be written stays in memory, so that play goes on. */

import { STORE } from "../site.js";

/** @typedef {[key: string, value: unknown][]} Entries An undefined value deletes its key. */

const TABLE = "data";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const answerTo = (request) =>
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
  #seen = new Map();

  /** False while changes exist only in this tab's memory. */
  get saving() {
    return this.#unsaved.size === 0;
  }

  /**
   * @param {string} key
   * @returns {Promise<unknown>}
   */
  async get(key) {
    if (this.#unsaved.has(key)) return this.#unsaved.get(key);
    try {
      this.#seen.set(key, await answerTo((await this.#table("readonly")).get(key)));
    } catch {
      this.#connection = null;
    }
    return this.#seen.get(key);
  }

  /**
   * @param {string} prefix
   * @returns {Promise<Entries>} In the order of their keys.
   */
  async list(prefix) {
    /** @type {Map<string, unknown>} */
    const found = new Map();
    try {
      const table = await this.#table("readonly");
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      const [keys, values] = await Promise.all([
        answerTo(table.getAllKeys(range)),
        answerTo(table.getAll(range)),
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
   * @param {[key: string, revision: number]} [guard] Write only if the key's value still has it.
   * @returns {Promise<boolean>} False if another tab wrote first.
   */
  async write(entries, guard) {
    const all = new Map([...this.#unsaved, ...entries]);
    const guards = new Map([...(guard ? [guard] : []), ...this.#guards]);
    const outcome = await this.#commit(all, guards).catch(() => {
      this.#connection = null;
      return "failed";
    });
    if (outcome === "conflict" && this.saving) return false;
    // Unsaved work that another tab has overtaken stays here too: neither side is overwritten.
    this.#unsaved = outcome === "written" ? new Map() : all;
    this.#guards = outcome === "written" ? new Map() : guards;
    for (const [key, value] of entries) if (this.#seen.has(key)) this.#seen.set(key, value);
    return true;
  }

  /**
   * @param {Map<string, unknown>} entries
   * @param {Map<string, number>} guards
   */
  async #commit(entries, guards) {
    const table = await this.#table("readwrite");
    for (const [key, revision] of guards) {
      if (((await answerTo(table.get(key)))?.revision ?? 0) !== revision) return "conflict";
    }
    await new Promise((resolve, reject) => {
      table.transaction.oncomplete = resolve;
      table.transaction.onabort = () => reject(table.transaction.error);
      try {
        for (const [key, value] of entries) {
          if (value === undefined) table.delete(key);
          else table.put(value, key);
        }
      } catch {
        table.transaction.abort();
      }
    });
    return "written";
  }

  /** @param {IDBTransactionMode} mode */
  async #table(mode) {
    this.#connection ??= this.#connect();
    return (await this.#connection).transaction(TABLE, mode).objectStore(TABLE);
  }

  async #connect() {
    const request = indexedDB.open(STORE);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    const connection = await answerTo(request);
    // Safari drops the connection of a tab left in the background.
    connection.onclose = connection.onversionchange = () => {
      connection.close();
      this.#connection = null;
    };
    return connection;
  }
}

export const database = new Database();
