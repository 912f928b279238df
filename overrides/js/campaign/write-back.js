/** When the storage is wiped under an open page, the page writes back all that it remembers. */

import { database } from "./database.js";
import { writeAndTell } from "./other-tabs.js";
import {
  ACTIVE_ID_KEY,
  CAMPAIGN_PREFIX,
  deletedKey,
  isRecord,
  newCampaignId,
  openingEntries,
  prefixesOf,
  recordKey,
} from "./storage-format.js";

/** @import { Entries, Reader } from "./database.js" */
/** @import { Campaign } from "./saved-campaign.js" */

/**
 * Whether the disk has lost a campaign that the page holds, though no player deleted it.
 *
 * @param {Reader} reader
 * @param {Campaign} held
 * @param {unknown} found What the disk has under the campaign's key.
 */
export async function wasWiped(reader, { id, record, waiting }, found) {
  if (isRecord(found)) {
    const isAnother = record.token !== undefined && found.token !== record.token;
    return isAnother || found.revision < record.revision;
  }
  if (found !== undefined) return false;
  if (!record.save) {
    // A tap that is played leaves a record, unless it is a roll that only opens a form.
    const lasting = waiting.findLast(([, tap]) => tap.op !== "start" || tap.faces);
    if (!lasting || database.recall(lasting[0]) === undefined) return false;
    if ((await reader.get(lasting[0])) !== undefined) return false;
  }
  return (await reader.get(deletedKey(id))) === undefined;
}

/**
 * Writes back one campaign's record and all that the page remembers under its prefixes.
 *
 * @param {string} id
 * @param {unknown} record
 * @param {string} newId
 * @param {Entries} [otherEntries]
 */
function writeCampaign(id, record, newId, otherEntries = []) {
  /** @type {Entries} */
  const parts = prefixesOf(id)
    .flatMap((prefix) => database.recallAll(prefix))
    .map(([key, value]) => [key.replace(`/${id}/`, `/${newId}/`), value]);
  const key = recordKey(newId);
  return writeAndTell([[key, record], ...parts, ...otherEntries], { key, revision: 0 });
}

/** @param {Campaign} held The open campaign, as the page held it before the wipe. */
export async function writeBack({ id, record }) {
  const others = database.recallAll(CAMPAIGN_PREFIX).filter(([key]) => key !== recordKey(id));
  const [activeId, found] = await database.readOrRecall((reader) =>
    Promise.all([reader.get(ACTIVE_ID_KEY), reader.get(recordKey(id))]),
  );
  if (!isRecord(found)) {
    const opening = activeId === undefined ? openingEntries(id) : [];
    await writeCampaign(id, record.save ? record : undefined, id, opening);
  } else if (found.token !== record.token || found.revision < record.revision) {
    // Another tab has used the id since the wipe, and neither campaign may replace the other.
    await writeCampaign(id, record, newCampaignId());
    for (const prefix of prefixesOf(id)) database.forget(prefix);
  }
  for (const [key, other] of others) {
    const otherId = key.slice(CAMPAIGN_PREFIX.length);
    const deleted = await database.readOrRecall((reader) => reader.get(deletedKey(otherId)));
    if (!deleted) await writeCampaign(otherId, other, otherId);
  }
}
