/** The copy of the site on this device, as a page sees it. */

import { siteUrl } from "../site.js";

/** @import { Checked, PageMessage } from "./messages.js" */

/**
 * @param {ServiceWorker} worker
 * @param {PageMessage} message
 * @param {MessagePort[]} ports
 */
const tell = (worker, message, ports = []) => worker.postMessage(message, ports);

/** Fires "change" when `state` or `outdated` may have, and "stored" when a first copy is whole. */
export class OfflineCopy extends EventTarget {
  /** @type {"absent" | "saving" | "ready" | "failed"} */
  state = "absent";
  /** Whether a newer release than this page's is whole on the device. */
  outdated = false;
  #script;
  #first = false;
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  /** @type {ServiceWorker | undefined} Asking again would keep it from giving way to a new one. */
  #checked;

  /** @param {string} script The site path of the page's script. */
  constructor(script) {
    super();
    this.#script = script;
  }

  /** Whether this site, and not one in a folder above it, has been stored before. */
  async exists() {
    const registration = await navigator.serviceWorker.getRegistration(siteUrl(""));
    return registration?.scope === siteUrl("") && registration.active !== null;
  }

  /** Stores the site, or looks for a new release of it. It is safe to call at any time. */
  async refresh() {
    if (this.state !== "ready") this.#set("saving");
    try {
      const registration = await navigator.serviceWorker.register(siteUrl("sw.js"));
      if (registration !== this.#registration) {
        this.#registration = registration;
        this.#first = !registration.active;
        registration.addEventListener("updatefound", () => this.#follow(registration));
      }
      this.#checked = undefined;
      this.#follow(registration);
      // With no signal this fails, and the copy is as good as before.
      if (registration.active) registration.update().catch(() => {});
    } catch {
      if (this.state !== "ready") this.#set("failed");
    }
  }

  /** Resolves once a reload would give the newest release. */
  async takeUpdate() {
    const worker = this.#registration?.waiting;
    if (!worker) return;
    tell(worker, { type: "take-over" });
    while (worker.state === "installed") {
      await new Promise((changed) => {
        worker.addEventListener("statechange", changed, { once: true });
      });
    }
  }

  /** @param {ServiceWorkerRegistration} registration */
  #follow(registration) {
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting, active]) {
      if (worker) worker.onstatechange = () => this.#follow(registration);
    }
    if (active?.state === "activated") {
      this.outdated ||= waiting?.state === "installed";
      this.#set(this.state);
      if (active !== this.#checked) this.#check(active);
    } else if (![installing, waiting, active].some((one) => one && one.state !== "redundant")) {
      this.#set("failed");
    }
  }

  /** @param {ServiceWorker} worker */
  #check(worker) {
    this.#checked = worker;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (/** @type {MessageEvent<Checked>} */ { data }) => {
      port1.close();
      // After a forced reload the page has no controller, and may be newer than the copy.
      this.outdated ||= !data.current && navigator.serviceWorker.controller !== null;
      this.#set(data.whole ? "ready" : "failed");
      if (data.whole && this.#first) {
        this.#first = false;
        this.dispatchEvent(new Event("stored"));
      }
    };
    tell(worker, { type: "check", script: this.#script }, [port2]);
  }

  /** @param {OfflineCopy["state"]} state */
  #set(state) {
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}
