/**
 * This script keeps the site on the device and offers new releases. It is bundled alone, so that no
 * first tap waits for it, and `rollerlib serve` leaves it out.
 */

import { reloadWhenSaved } from "../campaign/before-reload.js";
import { savesData } from "../device/saves-data.js";
import { ROOT } from "../site/addresses.js";
import { onPage } from "../site/navigation.js";
import { hideNotice, onAction, showNotice } from "./notice.js";
import { OfflineCopy } from "./offline-copy.js";
import { releasePrefix } from "./release-prefix.js";

const root = document.documentElement;

/** The script that the page on show was built with. The script's name changes with the engine's. */
const scriptOfPage = () =>
  document.querySelector('meta[name="rv-script"]')?.getAttribute("content") ?? "";
const script = scriptOfPage();

/** Resolves when the engine has no more to download or to store, so that nothing comes twice. */
function engineSettled() {
  return new Promise((resolve) => {
    const check = () => {
      if (!root.hasAttribute("data-engine-stored") && root.dataset.engine !== "failed") return;
      observer.disconnect();
      resolve(undefined);
    };
    const observer = new MutationObserver(check);
    observer.observe(root, { attributeFilter: ["data-engine", "data-engine-stored"] });
    check();
  });
}

async function keepCopy() {
  // While this page is open, the service worker keeps the files of its release.
  navigator.locks.request(releasePrefix(ROOT) + script, { mode: "shared" }, () => {
    return new Promise(() => {});
  });

  const copy = new OfflineCopy(script);
  let updateOffered = false;
  copy.addEventListener("stored", () => {
    if (!updateOffered) showNotice("stored");
  });
  copy.addEventListener("moved", () => showNotice("moved"), { once: true });
  copy.addEventListener("change", () => {
    root.dataset.offline = copy.state;
    if (copy.outdated && !updateOffered) showNotice("update");
    updateOffered = copy.outdated;
  });
  onAction({
    store: () => copy.refresh(),
    later: hideNotice,
    async update() {
      await copy.takeUpdate();
      await reloadWhenSaved();
    },
  });

  const waitsForNeed = savesData() && !(await copy.exists());
  root.dataset.offline = waitsForNeed ? "absent" : "saving";
  if (waitsForNeed || !savesData()) await engineSettled();
  copy.refresh();
  addEventListener("online", () => copy.refresh());
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) copy.refresh();
  });
}

function warnOfPlainHttp() {
  root.toggleAttribute("data-insecure", true);
  onAction({ later: hideNotice });
  showNotice("insecure");
}

function start() {
  // The player has just followed a link, so no roll is under way.
  onPage(() => {
    if (scriptOfPage() !== script) reloadWhenSaved();
  });
  if (!isSecureContext) warnOfPlainHttp();
  // Some browsers withhold these from private windows.
  else if (navigator.serviceWorker && navigator.locks) keepCopy();
}

if (document.readyState === "complete") start();
else addEventListener("load", start);
