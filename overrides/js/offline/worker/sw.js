/** The service worker answers from one release, and never waits for the network to do so. */

import {
  dropOldReleases,
  fromCache,
  fromOlderRelease,
  inRelease,
  ROOT,
  storeRelease,
} from "./release.js";

/** @import { Checked, PageMessage } from "../messages.js" */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {URL} url */
function pathOf(url) {
  const path = url.pathname.slice(ROOT.pathname.length).replace(/(^|\/)index\.html$/, "$1");
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** @param {Request} request */
async function answer(request) {
  const url = new URL(request.url);
  const path = pathOf(url);
  if (inRelease(`${path}/`)) return Response.redirect(`${url.origin}${url.pathname}/${url.search}`);
  if (inRelease(path)) return (await fromCache(path).catch(() => undefined)) ?? fetch(request);
  if (request.mode !== "navigate") {
    if (!path.startsWith("assets/")) return fetch(request);
    return (await fromOlderRelease(path)) ?? fetch(request);
  }
  return fetch(request).catch(async () => {
    const page = await fromCache("404.html");
    return page
      ? new Response(page.body, { status: 404, headers: page.headers })
      : Response.error();
  });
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

worker.addEventListener("install", (event) => event.waitUntil(storeRelease()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(ROOT.href)) event.respondWith(answer(event.request));
});

worker.addEventListener("message", (event) => {
  /** @type {PageMessage} */
  const message = event.data;
  if (message.type === "take-over") event.waitUntil(worker.skipWaiting());
  else event.waitUntil(check(message.script).then((reply) => event.ports[0].postMessage(reply)));
});
