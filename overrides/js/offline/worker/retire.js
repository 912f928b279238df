/**
 * `rollerlib serve` gives this as the service worker, which unregisters itself. A browser asks for
 * it only if a built site was once served at the same address, and that site's copy would hide the
 * author's edits.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function retire() {
  await worker.registration.unregister();
  const pages = await worker.clients.matchAll({ type: "window" });
  for (const page of pages) page.navigate(page.url.split("#")[0]);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(retire()));

export {};
