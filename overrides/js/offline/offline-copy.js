/** The copy of the site on this device, as a page sees it. */

import { siteUrl } from "../site/addresses.js";

/** @import { Checked, PageMessage } from "./messages.js" */

/**
 * @param {ServiceWorker} worker
 * @param {PageMessage} message
 * @param {MessagePort[]} ports
 */
const tell = (worker, message, ports = []) => worker.postMessage(message, ports);

/** Whether the host answers, and says that the worker's file is gone or is somewhere else. */
async function workerHasMoved() {
  try {
    const { status, type } = await fetch(siteUrl("sw.js"), {
      cache: "no-store",
      redirect: "manual",
    });
    return type === "opaqueredirect" || status === 404 || status === 410;
  } catch {
    return false;
  }
}

/**
 * The copy fires "change" when `state` or `outdated` may have changed, "stored" when a first copy
 * is whole, and "moved" each time that it finds the site gone from its address.
 */
export class OfflineCopy extends EventTarget {
  /** @type {"absent" | "saving" | "ready" | "failed"} */
  state = "absent";
  /** Whether a newer release than this page's is whole on the device. */
  outdated = false;
  #script;
  #isFirstCopy = false;
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  /**
   * The worker that was last checked. A second check would keep it from giving way to a new worker.
   *
   * @type {ServiceWorker | undefined}
   */
  #checkedWorker;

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

  /** Stores the site, or looks for a new release of it. A call is safe at any time. */
  async refresh() {
    if (this.state !== "ready") this.#setState("saving");
    try {
      const registration = await navigator.serviceWorker.register(siteUrl("sw.js"));
      if (registration !== this.#registration) {
        this.#registration = registration;
        this.#isFirstCopy = !registration.active;
        registration.addEventListener("updatefound", () => this.#watchWorkers(registration));
      }
      this.#checkedWorker = undefined;
      this.#watchWorkers(registration);
      if (registration.active) this.#lookForRelease(registration);
    } catch {
      if (this.state !== "ready") this.#setState("failed");
    }
  }

  /** @param {ServiceWorkerRegistration} registration */
  async #lookForRelease(registration) {
    try {
      await registration.update();
    } catch {
      // The error does not tell a site that has moved from a phone with no signal.
      if (await workerHasMoved()) this.dispatchEvent(new Event("moved"));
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
  #watchWorkers(registration) {
    const { installing, waiting, active } = registration;
    const workers = [installing, waiting, active].filter((worker) => worker !== null);
    for (const worker of workers) {
      worker.onstatechange = () => this.#watchWorkers(registration);
    }
    if (active?.state === "activated") {
      if (waiting?.state === "installed") this.outdated = true;
      this.#setState(this.state);
      if (active !== this.#checkedWorker) this.#check(active);
    } else if (workers.every((worker) => worker.state === "redundant")) {
      this.#setState("failed");
    }
  }

  /** @param {ServiceWorker} worker */
  #check(worker) {
    this.#checkedWorker = worker;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (/** @type {MessageEvent<Checked>} */ { data }) => {
      port1.close();
      // After a forced reload the page has no controller, and may be newer than the copy.
      if (!data.current && navigator.serviceWorker.controller !== null) this.outdated = true;
      this.#setState(data.whole ? "ready" : "failed");
      if (data.whole && this.#isFirstCopy) {
        this.#isFirstCopy = false;
        this.dispatchEvent(new Event("stored"));
      }
    };
    tell(worker, { type: "check", script: this.#script }, [port2]);
  }

  /** @param {OfflineCopy["state"]} state */
  #setState(state) {
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}
