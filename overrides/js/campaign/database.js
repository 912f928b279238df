/**
 * The database keeps keys and values in IndexedDB. What cannot be written stays in memory, so that
 * play goes on.
 */

import { inTransaction, resultOf } from "./connection.js";

/** @typedef {[key: string, value: unknown][]} Entries An undefined value deletes its key. */

/**
 * @typedef {object} Guard What must still hold on disk for a write to go through.
 * @property {string} key
 * @property {number} revision The revision of the value at `key`, or 0 if there is no value.
 * @property {string} [present] Another key, which must not have been deleted.
 */

/**
 * @typedef {object} Reader Reads keys as they all stood at one moment.
 * @property {(key: string) => Promise<unknown>} get
 * @property {(prefix: string) => Promise<Entries>} list The entries under a prefix, by key.
 * @property {(first: string, last: string) => Promise<void>} remember Reads a run of keys into
 *   memory, for `recall`.
 */

/** @type {(objects: IDBObjectStore, first: string, last: string) => Promise<Entries>} */
async function entriesBetween(objects, first, last) {
  const range = IDBKeyRange.bound(first, last);
  const requests = [objects.getAllKeys(range), objects.getAll(range)];
  const [keys, values] = await Promise.all(requests.map(resultOf));
  return keys.map((key, at) => [String(key), values[at]]);
}

/** @type {(objects: IDBObjectStore, entries: Map<string, unknown>) => Promise<unknown>} */
const putAll = (objects, entries) =>
  new Promise((resolve, reject) => {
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

/** The values that this page has read or written, in folders, so that a listing skips the rest. */
class Memory {
  /** @type {Map<string, Map<string, unknown>>} */
  #folders = new Map();

  /** @param {string} key A key, or a prefix that ends in a slash. */
  folder(key) {
    const name = key.slice(0, key.lastIndexOf("/") + 1);
    const folder = this.#folders.get(name) ?? new Map();
    this.#folders.set(name, folder);
    return folder;
  }

  /** @param {Iterable<[string, unknown]>} entries */
  setAll(entries) {
    for (const [key, value] of entries) {
      if (value === undefined) this.folder(key).delete(key);
      else this.folder(key).set(key, value);
    }
  }

  /** @param {string} prefix */
  foldersUnder(prefix) {
    return [...this.#folders].filter(([name]) => name.startsWith(prefix)).map(([, each]) => each);
  }
}

class Database {
  /** Whether the latest read of the disk failed. */
  readFailed = false;
  /** @type {Map<string, unknown>} */
  #unsaved = new Map();
  /** @type {Map<string, number>} The revisions on disk that the unsaved entries build on. */
  #revisions = new Map();
  #memory = new Memory();
  /** @type {Promise<unknown>} */
  #writing = Promise.resolve();

  /** Whether every change is on disk, and none is only in this tab's memory. */
  get allSaved() {
    return this.#unsaved.size === 0;
  }

  /**
   * Runs a task that reads, and rejects if the disk cannot be read. The task may run again.
   *
   * @template T
   * @param {(reader: Reader) => Promise<T>} task
   * @returns {Promise<T>}
   */
  async read(task) {
    try {
      const found = await inTransaction("readonly", (objects) => task(this.#diskReader(objects)));
      this.readFailed = false;
      return found;
    } catch (error) {
      this.readFailed = true;
      throw error;
    }
  }

  /**
   * Reads the disk, or else what this page remembers of it. `readFailed` then tells the player.
   *
   * @template T
   * @param {(reader: Reader) => Promise<T>} task
   */
  readOrRecall(task) {
    return this.read(task).catch(() =>
      task({
        get: async (key) => this.recall(key),
        list: async (prefix) => this.recallAll(prefix),
        remember: async () => {},
      }),
    );
  }

  /** @param {string} key The key whose value this page last read or wrote. */
  recall(key) {
    if (this.#unsaved.has(key)) return this.#unsaved.get(key);
    return this.#memory.folder(key).get(key);
  }

  /**
   * @param {string} prefix
   * @returns {Entries} What this page last read or wrote under the prefix, by key.
   */
  recallAll(prefix) {
    const found = new Map(this.#memory.foldersUnder(prefix).flatMap((folder) => [...folder]));
    for (const [key, value] of this.#unsaved) if (key.startsWith(prefix)) found.set(key, value);
    return [...found]
      .filter(([, value]) => value !== undefined)
      .sort(([a], [b]) => (a < b ? -1 : 1));
  }

  /** @param {string} prefix The prefix under which this page's memory no longer holds. */
  forget(prefix) {
    for (const folder of this.#memory.foldersUnder(prefix)) folder.clear();
  }

  /**
   * @param {IDBObjectStore} objects
   * @returns {Reader}
   */
  #diskReader(objects) {
    return {
      get: async (key) => {
        const value = await resultOf(objects.get(key));
        // A value that has vanished stays in memory, from where it can be written back.
        if (value !== undefined) this.#memory.setAll([[key, value]]);
        return this.#unsaved.has(key) ? this.#unsaved.get(key) : value;
      },
      list: async (prefix) => {
        const entries = await entriesBetween(objects, prefix, `${prefix}\uffff`);
        this.forget(prefix);
        this.#memory.setAll(entries);
        return this.recallAll(prefix);
      },
      remember: async (first, last) => {
        this.#memory.setAll(await entriesBetween(objects, first, last));
      },
    };
  }

  /**
   * Writes all the entries or none, after the writes before it. Unsaved entries are tried again.
   *
   * @param {Entries} entries
   * @param {Guard} [guard]
   * @returns {Promise<boolean>} False if another tab wrote first.
   */
  write(entries, guard) {
    const written = this.#writing.then(() => this.#write(entries, guard));
    this.#writing = written;
    return written;
  }

  /** @type {(entries: Entries, guard?: Guard) => Promise<boolean>} */
  async #write(entries, guard) {
    const all = new Map([...this.#unsaved, ...entries]);
    const revisions = new Map(this.#revisions);
    if (guard && !revisions.has(guard.key)) revisions.set(guard.key, guard.revision);
    const outcome = await inTransaction("readwrite", async (objects) => {
      const present = guard?.present;
      if (present && !this.#unsaved.has(present)) {
        if ((await resultOf(objects.count(present))) === 0) return "conflict";
      }
      for (const [key, revision] of revisions) {
        const stored = await resultOf(objects.get(key));
        if ((stored?.revision ?? 0) !== revision) return "conflict";
      }
      await putAll(objects, all);
      return "written";
    }).catch(() => "failed");
    if (outcome === "conflict" && this.#revisions.size === 0) return false;
    if (outcome === "written") {
      this.#memory.setAll(all);
      this.#unsaved = new Map();
      this.#revisions = new Map();
    } else {
      // Unsaved work that another tab has overtaken stays here too: neither tab's work is lost.
      this.#unsaved = all;
      this.#revisions = revisions;
    }
    return true;
  }
}

export const database = new Database();
