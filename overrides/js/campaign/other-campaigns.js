/** When the engine starts, it brings up to date the campaigns that are not open too. */

import { engine } from "../engine/client.js";
import { database } from "./database.js";
import { playOldestTap } from "./play-tap.js";
import {
  CAMPAIGN_PREFIX,
  emptyRecord,
  isRecord,
  recordKey,
  storedViews,
} from "./storage-format.js";
import { campaignIdOf, readWaitingTaps } from "./waiting-taps.js";

/**
 * Stores new views for each campaign that has no whole ones of this layout. A campaign that the
 * engine cannot read is left as it is.
 *
 * @param {string[]} panels The panels on screen.
 */
export async function redrawStaleViews(panels) {
  for (const [key, record] of await database.read((reader) => reader.list(CAMPAIGN_PREFIX))) {
    if (!isRecord(record) || storedViews(record)?.is_partial === false) continue;
    const { views } = await engine.call({ op: "view", save: record.save, panels });
    if (!views) continue;
    // The revision stays, because the campaign is unchanged and its backup is still current. No
    // other tab is told, so that tabs of two releases never take turns at redrawing.
    const guard = { key, revision: record.revision };
    await database.write([[key, { ...record, views, layout: LAYOUT }]], guard);
  }
}

/**
 * Plays the taps that wait in the campaigns that the player has since left.
 *
 * @param {string} openId
 */
export async function playTapsOfOtherCampaigns(openId) {
  const all = await database.read((reader) => readWaitingTaps(reader));
  for (const id of new Set(all.map(([key]) => campaignIdOf(key)))) {
    while (id !== openId) {
      const [found, waiting] = await database.read((reader) =>
        Promise.all([reader.get(recordKey(id)), readWaitingTaps(reader, id)]),
      );
      if (waiting.length === 0 || (found !== undefined && !isRecord(found))) break;
      const record = found ?? emptyRecord();
      const played = await playOldestTap({ id, record, waiting }, { panels: [] });
      if (played?.reply.refusal?.unreadable) break;
    }
  }
}
