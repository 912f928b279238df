/**
 * Loaders for the scripts that no first tap needs. The live table's shares its modules with the
 * page's script. Each of the others is bundled alone, so it can share no state. The offline copy has
 * them all.
 */

/** @type {Map<string, number>} How many times each script has failed to load. */
const failures = new Map();

/** @param {string} name */
async function load(name) {
  const failed = failures.get(name) ?? 0;
  // A browser may remember a failed import until the page is reloaded. To the
  // browser, an address with a new fragment is another module.
  const address = new URL(failed ? `${name}#${failed}` : name, import.meta.url);
  try {
    return await import(address.href);
  } catch (error) {
    failures.set(name, failed + 1);
    throw error;
  }
}

/** @type {() => Promise<typeof import("../search/finder.js")>} */
export const loadFinder = () => load(FINDER_SCRIPT);

/** @type {() => Promise<typeof import("../share/qr.js")>} */
export const loadQr = () => load(QR_SCRIPT);

/** @type {() => Promise<typeof import("../live/live.js")>} */
export const loadLiveTable = () => load(LIVE_SCRIPT);

/** @type {() => Promise<typeof import("../live/transport/transport.js")>} */
export const loadTransport = () => load(TRANSPORT_SCRIPT);

/** @type {Promise<unknown> | null} */
let mapStyle = null;

/** The sheet goes in the body, since Material's navigation rewrites the head. */
function loadMapStyle() {
  mapStyle ??= new Promise((resolve, reject) => {
    const link = document.createElement("link");
    link.rel = "stylesheet";
    link.href = new URL(MAP_STYLE, import.meta.url).href;
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      mapStyle = null;
      reject(new Error("The map's styles did not load"));
    };
    document.body.append(link);
  });
  return mapStyle;
}

/** @type {() => Promise<typeof import("../map/map.js")>} */
export const loadMap = async () => (await Promise.all([load(MAP_SCRIPT), loadMapStyle()]))[0];
