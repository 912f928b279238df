/** After an update, the engine draws again the views that another release stored. */

import { engine } from "../engine/client.js";
import { database } from "./database.js";
import { CAMPAIGN_PREFIX, isRecord, storedViews } from "./storage-format.js";

/**
 * Stores new views for each campaign that has none of this layout. A campaign that the engine
 * cannot read is left as it is.
 *
 * @param {string[]} panels The panels on screen.
 */
export async function redrawStaleViews(panels) {
  for (const [key, record] of await database.list(CAMPAIGN_PREFIX)) {
    if (!isRecord(record) || storedViews(record)) continue;
    const { views } = await engine.call({ op: "view", save: record.save, panels });
    if (!views) continue;
    // The revision stays, because the campaign is unchanged and its backup is still current. No
    // other tab is told, so that tabs of two releases never take turns at redrawing.
    await database.write([[key, { ...record, views, layout: LAYOUT }]], [key, record.revision]);
  }
}
