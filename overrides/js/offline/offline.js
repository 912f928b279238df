// Keeps the site on the device and offers new releases. It is a script of its own, so that no first
// tap waits for it, and `rollerlib serve` leaves it out.
import { onPage } from "../navigation.js";
import { ROOT, savesData } from "../site.js";
import { OfflineCopy } from "./copy.js";
import { releasePrefix } from "./names.js";
import { onAction, showNotice } from "./notice.js";

const html = document.documentElement;

/** The script that the text on show was built with. Its name changes with the engine's. */
const scriptOfText = () =>
  document.querySelector('meta[name="rv-script"]')?.getAttribute("content") ?? "";
const script = scriptOfText();

/** Resolves when the engine has no more to download or to store, so that nothing comes twice. */
function engineAtRest() {
  return new Promise((resolve) => {
    const look = () => {
      if (!html.hasAttribute("data-engine-stored") && html.dataset.engine !== "failed") return;
      observer.disconnect();
      resolve(undefined);
    };
    const observer = new MutationObserver(look);
    observer.observe(html, { attributeFilter: ["data-engine", "data-engine-stored"] });
    look();
  });
}

async function keepCopy() {
  // While this page is open, the service worker keeps the files of its release.
  navigator.locks.request(releasePrefix(ROOT) + script, { mode: "shared" }, () => {
    return new Promise(() => {});
  });

  const copy = new OfflineCopy(script);
  let offered = false;
  copy.addEventListener("stored", () => offered || showNotice("stored"));
  copy.addEventListener("change", () => {
    html.dataset.offline = copy.state;
    if (copy.outdated && !offered) showNotice("update");
    offered = copy.outdated;
  });
  onAction({
    store: () => copy.refresh(),
    later: () => showNotice(null),
    async update() {
      await copy.takeUpdate();
      if (!html.hasAttribute("data-busy")) location.reload();
    },
  });

  const waitsForNeed = savesData() && !(await copy.exists());
  html.dataset.offline = waitsForNeed ? "absent" : "saving";
  if (waitsForNeed || !savesData()) await engineAtRest();
  copy.refresh();
  addEventListener("online", () => copy.refresh());
  document.addEventListener("visibilitychange", () => document.hidden || copy.refresh());
}

function start() {
  // The player has just followed a link, so no roll is under way.
  onPage(() => scriptOfText() === script || location.reload());
  // Browsers withhold these from plain HTTP, and some from private windows.
  if (navigator.serviceWorker && navigator.locks) keepCopy();
}

if (document.readyState === "complete") start();
else addEventListener("load", start);
