/** The engine in its fastest form, kept on the device: unpacked, and with Python already started. */

const FOLDER = new URL(".", import.meta.url);
// Forks share an origin. A site keeps one engine, whichever started last.
const CACHE = `regras-vivas:${new URL("..", FOLDER).pathname}:engine`;

/**
 * @param {string[]} names
 * @returns {Promise<Map<string, Response> | undefined>} All of the files, or nothing.
 */
export async function readStored(names) {
  try {
    const cache = await caches.open(CACHE);
    const files = new Map();
    for (const name of names) files.set(name, cache.match(new URL(name, FOLDER)));
    for (const name of names) files.set(name, await files.get(name));
    return [...files.values()].includes(undefined) ? undefined : files;
  } catch {
    return undefined;
  }
}

/**
 * Never rejects: with no room or no storage, the next start is only slower.
 *
 * @param {Map<string, Response>} files
 */
export async function writeStored(files) {
  try {
    const cache = await caches.open(CACHE);
    for (const request of await cache.keys()) await cache.delete(request);
    for (const [name, response] of files) await cache.put(new URL(name, FOLDER), response);
  } catch {
    // Half of an engine would take the room that the player's saves need.
    await globalThis.caches?.delete(CACHE).catch(() => {});
  }
}
