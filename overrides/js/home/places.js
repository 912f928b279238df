/**
 * The places to go back to: each game with something in it, in each campaign of this device.
 *
 * The campaigns are in IndexedDB, which answers after the first paint. So their count is also kept
 * in `localStorage`, from which `partials/resume-room.html` makes room before anything is drawn.
 */

import { database } from "../campaign/database.js";
import { CAMPAIGN_PREFIX, isRecord, storedViews } from "../campaign/storage-format.js";
import { store } from "../campaign/store.js";
import { STORAGE_PREFIX } from "../device/storage-prefix.js";
import { GAMES } from "../games/registry.js";

/** @import { CampaignRecord } from "../campaign/storage-format.js" */
/** @import { Resume, Views } from "../engine/protocol.js" */

/** @typedef {Resume & { campaign: string, name: string, playedAt: number }} Place */

/** The home page has a card, and one line under it. */
const MAX_PLACES = 2;
const COUNT_KEY = `${STORAGE_PREFIX}resume`;

/** Whether every campaign has been read into the database's memory. */
export let arePlacesKnown = false;

/**
 * Views of another release are not drawn, but every release has stored these three texts. They make
 * a plainer card until the engine has drawn the campaign again.
 *
 * @param {CampaignRecord} record
 * @returns {Resume[]}
 */
function resumesOf(record) {
  const current = storedViews(record);
  if (current) return current.resume;
  const { game = "", contents = "" } = /** @type {Partial<Views>} */ (record.views ?? {});
  if (!contents) return [];
  return [{ game, href: `${game}/mesa/`, sides: [], now: String(contents), waiting: "" }];
}

/** @returns {Place[]} Those of the open campaign, and then those that were played last. */
export function places() {
  const all = database.recallAll(CAMPAIGN_PREFIX).flatMap(([key, record]) => {
    const campaign = key.slice(CAMPAIGN_PREFIX.length);
    if (!isRecord(record) || store.unreadableIds.has(campaign)) return [];
    const name = String(/** @type {Partial<Views> | undefined} */ (record.views)?.name ?? "");
    const playedAt = Date.parse(record.playedAt ?? "") || 0;
    return resumesOf(record).map((resume) => ({ ...resume, campaign, name, playedAt }));
  });
  const isOpen = (/** @type {Place} */ place) => Number(place.campaign === store.id);
  return all
    .filter(({ game }) => GAMES[game]?.has_mesa)
    .sort((one, other) => isOpen(other) - isOpen(one) || other.playedAt - one.playedAt)
    .slice(0, MAX_PLACES);
}

function rememberCount() {
  if (!arePlacesKnown) return;
  const count = places().length;
  try {
    if (count > 0) localStorage.setItem(COUNT_KEY, String(count));
    else localStorage.removeItem(COUNT_KEY);
  } catch {
    // With no room made for it, the card takes the place of the page's banner.
  }
}

/** Reads the other campaigns once the open one has been read, and keeps the count up to date. */
export async function followPlaces() {
  store.addEventListener("change", rememberCount);
  await store.stored;
  await database.readOrRecall((reader) => reader.list(CAMPAIGN_PREFIX));
  arePlacesKnown = true;
  store.announce();
}
