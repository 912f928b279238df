/**
 * The cache keeps the engine on the device in its fastest form: unpacked, and with Python already
 * started.
 */

import { shortHash } from "../offline/short-hash.js";

/**
 * @typedef {object} CachedEngine
 * @property {Map<string, Promise<Blob>>} files
 * @property {Promise<boolean>} intact Whether every file is as it was written. Pyodide would
 *   restore a damaged snapshot without a word.
 */

const FOLDER = new URL(".", import.meta.url);
// Forks share an origin. A site keeps one engine, whichever started last.
const CACHE = `regras-vivas:${new URL("..", FOLDER).pathname}:engine`;
const HASH_HEADER = "X-Hash";

/** @param {Blob} blob */
const hashOf = async (blob) => shortHash(await blob.arrayBuffer());

/**
 * @param {string[]} names
 * @returns {Promise<CachedEngine | undefined>} All of the files, or nothing.
 */
export async function readCache(names) {
  try {
    const cache = await caches.open(CACHE);
    const found = await Promise.all(names.map((name) => cache.match(new URL(name, FOLDER))));
    if (!found.every((response) => response !== undefined)) return undefined;
    const blobs = found.map((response) => response.blob());
    const intact = Promise.all(blobs.map((blob) => blob.then(hashOf))).then(
      (hashes) => hashes.every((hash, index) => hash === found[index].headers.get(HASH_HEADER)),
      () => false,
    );
    return { files: new Map(names.map((name, index) => [name, blobs[index]])), intact };
  } catch {
    return undefined;
  }
}

/**
 * Replaces the cached engine, and never rejects: with no room or no storage, the next start is only
 * slower.
 *
 * @param {Map<string, Promise<Blob>>} files
 */
export async function writeCache(files) {
  try {
    const cache = await caches.open(CACHE);
    for (const request of await cache.keys()) await cache.delete(request);
    for (const [name, file] of files) {
      const blob = await file;
      const headers = { [HASH_HEADER]: await hashOf(blob) };
      await cache.put(new URL(name, FOLDER), new Response(blob, { headers }));
    }
  } catch {
    // Half of an engine would take the room that the player's saves need.
    await globalThis.caches?.delete(CACHE).catch(() => {});
  }
}
