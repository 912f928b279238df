/** A release is one build's files, in a cache of their own. */

import { releasePrefix } from "../release-prefix.js";
import { shortHash } from "../short-hash.js";

export const ROOT = new URL(".", location.href);
const PREFIX = releasePrefix(ROOT);
const CACHE = PREFIX + RELEASE.name;
const MAX_PARALLEL_DOWNLOADS = 6;

/** Each file's hash, by its path under the root. A page's path is its folder's. */
const FILES = new Map(Object.entries(RELEASE.files));
/** The large files, which are stored only once somebody has opened them. */
const ON_DEMAND = new Set(RELEASE.onDemand);

/** @param {string} path */
const address = (path) => new URL(`./${path.split("/").map(encodeURIComponent).join("/")}`, ROOT);

/** @param {string} path */
export const inRelease = (path) => FILES.has(path);

/** @param {string} path */
export const isOnDemand = (path) => ON_DEMAND.has(path);

const releaseNames = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** @param {string} path */
const fromCache = (path, cacheName = CACHE) => caches.match(address(path), { cacheName });

/**
 * A response with the same body, if that body is the file as it was built.
 *
 * @param {string} path
 * @param {Response | undefined} response
 */
async function verified(path, response) {
  const body = await response?.arrayBuffer().catch(() => undefined);
  if (!body || (await shortHash(body)) !== FILES.get(path)) return undefined;
  // The response is made anew, since a redirected one cannot answer a navigation.
  const type = response?.headers.get("Content-Type") ?? "application/octet-stream";
  return new Response(body, { headers: { "Content-Type": type } });
}

/**
 * A stored file of this release, unless the file is missing or damaged.
 *
 * @param {string} path
 */
export const fromRelease = async (path) =>
  verified(path, await fromCache(path).catch(() => undefined));

/**
 * A file that an earlier release has left, for a page that is still open on it.
 *
 * @param {string} path
 */
export async function fromOlderRelease(path) {
  for (const name of await releaseNames()) {
    const response = await fromCache(path, name);
    if (response) return response;
  }
  return undefined;
}

/**
 * This release's file, from any release that has it unchanged.
 *
 * @param {string} path
 */
async function fromAnyRelease(path) {
  for (const name of await releaseNames()) {
    const response = await verified(path, await fromCache(path, name));
    if (response) return response;
  }
  return undefined;
}

/**
 * Stores a large file that has just been downloaded, if it is whole and is this release's.
 *
 * @param {string} path
 * @param {Response | undefined} response
 */
export async function storeOnDemand(path, response) {
  const file = await verified(path, response);
  if (file) await (await caches.open(CACHE)).put(address(path), file);
}

/**
 * Copies from the earlier releases the large files that were seen there and have not changed.
 * Having no room for them fails no update.
 */
export async function carryOverOnDemand() {
  for (const path of ON_DEMAND) {
    await storeOnDemand(path, await fromAnyRelease(path)).catch(() => {});
  }
}

/** Stores what is missing or damaged, or rejects. What did arrive is kept for the next attempt. */
export async function storeRelease() {
  const cache = await caches.open(CACHE);
  const unchecked = [...FILES.keys()].filter((path) => !isOnDemand(path));
  const storeNext = async () => {
    for (let path = unchecked.shift(); path !== undefined; path = unchecked.shift()) {
      if (!(await fromRelease(path))) await cache.put(address(path), await findVerified(path));
    }
  };
  const outcomes = await Promise.allSettled(
    Array.from({ length: MAX_PARALLEL_DOWNLOADS }, storeNext),
  );
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}

/**
 * The file as it was built, from the cheapest place that has it. The hash keeps out the pages of
 * another build and of a Wi-Fi sign-in.
 *
 * @param {string} path
 */
async function findVerified(path) {
  const stored = await fromAnyRelease(path);
  if (stored) return stored;
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await verified(path, await fetch(address(path), { cache }));
    if (response) return response;
  }
  throw new Error(`${address(path)} is not the file of this release`);
}

/** Deletes the earlier releases, but for those whose script an open page is running. */
export async function dropOldReleases() {
  const names = await releaseNames();
  const { held = [] } = await navigator.locks.query();
  const scripts = held
    .map(({ name }) => name ?? "")
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => name.slice(PREFIX.length))
    .filter((script) => !inRelease(script));
  // Caches are listed oldest first. A later one is an update, perhaps half downloaded.
  for (const name of names.slice(0, Math.max(names.indexOf(CACHE), 0))) {
    const inUse = await Promise.all(scripts.map((script) => fromCache(script, name)));
    if (!inUse.some(Boolean)) await caches.delete(name);
  }
}
