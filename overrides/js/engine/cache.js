/**
 * The cache keeps the engine on the device in its fastest form: unpacked, and with Python already
 * started.
 */

const FOLDER = new URL(".", import.meta.url);
// Forks share an origin. A site keeps one engine, whichever started last.
const CACHE = `regras-vivas:${new URL("..", FOLDER).pathname}:engine`;

/**
 * @param {string[]} names
 * @returns {Promise<Map<string, Promise<Blob>> | undefined>} All of the files, or nothing.
 */
export async function readCache(names) {
  try {
    const cache = await caches.open(CACHE);
    const found = await Promise.all(names.map((name) => cache.match(new URL(name, FOLDER))));
    if (!found.every((response) => response !== undefined)) return undefined;
    return new Map(found.map((response, index) => [names[index], response.blob()]));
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
    for (const [name, blob] of files)
      await cache.put(new URL(name, FOLDER), new Response(await blob));
  } catch {
    // Half of an engine would take the room that the player's saves need.
    await globalThis.caches?.delete(CACHE).catch(() => {});
  }
}
