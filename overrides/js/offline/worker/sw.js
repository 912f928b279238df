/** The service worker answers from one release, and never waits for the network to do so. */

import { inRequestedRange } from "./byte-range.js";
import {
  carryOverOnDemand,
  dropOldReleases,
  fromOlderRelease,
  fromRelease,
  inRelease,
  isOnDemand,
  ROOT,
  storeOnDemand,
  storeRelease,
} from "./release.js";

/** @import { Checked, PageMessage } from "../messages.js" */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** How long an address that the release lacks may keep a player waiting for the network. */
const MAX_UNKNOWN_PAGE_WAIT_MS = 3000;

/** @param {URL} url */
function pathOf(url) {
  const path = url.pathname.slice(ROOT.pathname.length).replace(/(^|\/)index\.html$/, "$1");
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** @param {FetchEvent} event */
async function answer(event) {
  const { request } = event;
  const url = new URL(request.url);
  const path = pathOf(url);
  if (inRelease(`${path}/`)) return Response.redirect(`${url.origin}${url.pathname}/${url.search}`);
  if (inRelease(path)) return answerFromRelease(event, path);
  // A link within the site fetches its page from a script, which is no navigation.
  if (request.mode === "navigate" || path.endsWith("/")) return answerUnknownPage(request);
  if (!path.startsWith("assets/")) return fetch(request);
  return (await fromOlderRelease(path)) ?? fetch(request);
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function answerFromRelease(event, path) {
  const stored = await fromRelease(path);
  if (stored) return inRequestedRange(event.request, stored);
  // The page's next check stores any other missing or damaged file again.
  const response = await fetch(event.request);
  if (isOnDemand(path) && response.status === 200) {
    event.waitUntil(storeOnDemand(path, response.clone()));
  }
  return response;
}

/**
 * Gives the network a moment, since the page may be a newer release's or another site's, and
 * otherwise answers with the stored 404 page.
 *
 * @param {Request} request
 */
async function answerUnknownPage(request) {
  const fetching = fetch(request);
  /** @type {Response | undefined} */
  const response = await Promise.race([
    fetching.catch(() => undefined),
    new Promise((resolve) => setTimeout(resolve, MAX_UNKNOWN_PAGE_WAIT_MS)),
  ]);
  // The body of the host's own 404 page could still hang.
  if (response && response.status !== 404) return response;
  const page = await fromRelease("404.html");
  if (!page) return fetching;
  return new Response(page.body, { status: 404, headers: page.headers });
}

async function dropOldReleasesIfIdle() {
  // After a mend or a rollback, the release that is on its way has an older cache than ours.
  const { installing, waiting } = worker.registration;
  if (!installing && !waiting) await dropOldReleases();
}

/**
 * Checks the copy for a page, and mends it, since any site on this origin can delete our caches.
 *
 * @param {string} script
 * @returns {Promise<Checked>}
 */
async function check(script) {
  const whole = await storeRelease().then(
    () => true,
    () => false,
  );
  if (whole) await dropOldReleasesIfIdle();
  return { whole, current: inRelease(script) };
}

worker.addEventListener("install", (event) =>
  event.waitUntil(storeRelease().then(carryOverOnDemand)),
);

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(ROOT.href)) event.respondWith(answer(event));
});

worker.addEventListener("message", (event) => {
  /** @type {PageMessage} */
  const message = event.data;
  if (message.type === "take-over") event.waitUntil(worker.skipWaiting());
  else event.waitUntil(check(message.script).then((reply) => event.ports[0].postMessage(reply)));
});
