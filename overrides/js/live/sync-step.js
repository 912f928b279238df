/** One step of the open campaign at its live table: the engine decides, and this file stores. */

import { database } from "../campaign/database.js";
import { historyEntries } from "../campaign/history-lines.js";
import { memoryKey, outboxKey, readOutbox } from "../campaign/live-entries.js";
import { writeAndTell } from "../campaign/other-tabs.js";
import { recordKey, storedViews } from "../campaign/storage-format.js";
import { store } from "../campaign/store.js";
import { engine } from "../engine/client.js";

/** @import { Entries } from "../campaign/database.js" */
/** @import { CampaignRecord } from "../campaign/storage-format.js" */
/** @import { LiveDecision, LiveMemory, LiveNews, Reply } from "../engine/protocol.js" */

/** @typedef {{ news: LiveNews, memory: LiveMemory, count: number } | { problem: string }} Synced */

/** A change that is older than this when the table's news arrives waits for its author's word. */
const ASK_AFTER_MS = 3 * 60_000;

/**
 * @param {string} id
 * @param {CampaignRecord} old
 * @param {Reply} reply
 * @param {LiveNews} news
 * @returns {Entries}
 */
function entriesOf(id, old, { save, views }, news) {
  /** @type {Entries} */
  const entries = news.forget.map((count) => [outboxKey(id, count), undefined]);
  for (const change of news.outbox) entries.push([outboxKey(id, change.count), change]);
  if (news.memory) entries.push([memoryKey(id), news.memory]);
  if (!save && news.lines.length === 0) return entries;
  /** @type {CampaignRecord} */
  const record = { ...old, revision: old.revision + 1, lines: old.lines + news.lines.length };
  if (save) record.save = save;
  if (views) Object.assign(record, { views, layout: LAYOUT });
  // Undo goes back to a whole save, and would take the others' changes with it.
  if (news.is_table_changed) Object.assign(record, { undo: [], redo: [], merge: "" });
  record.playedAt = new Date().toISOString();
  return [...entries, [recordKey(id), record], ...historyEntries(id, old.lines, news.lines)];
}

/**
 * New lines make a new revision, whose stored views then go on show. Those lack any panel that was
 * opened since the last change, so they are drawn again.
 *
 * @param {CampaignRecord} record
 */
async function viewsWithOpenPanels(record) {
  const { panels } = store;
  if (panels.every((panel) => storedViews(record)?.panels[panel])) return undefined;
  return (await engine.call({ op: "view", save: record.save, panels })).views;
}

/**
 * Takes in some heads, and gets this device's proposal. Rejects if the engine or the disk fails.
 *
 * @param {string} id
 * @param {string[]} heads
 * @param {LiveDecision} decision
 * @returns {Promise<Synced | null>} Null if the campaign is no longer open, or no longer live.
 */
export function syncStep(id, heads, decision) {
  return store.enqueue(async () => {
    /** @type {number | undefined} */
    let after;
    for (;;) {
      await store.read();
      const { record } = store;
      const place = record.live;
      if (store.id !== id || !place) return null;
      const { memory, outbox } = await database.readOrRecall(async (reader) => {
        const memory = /** @type {LiveMemory} */ (await reader.get(memoryKey(id)));
        return { memory, outbox: await readOutbox(reader, id, place, after ?? memory.confirmed) };
      });
      const reply = await engine.call({
        op: "live_sync",
        save: record.save,
        panels: store.panels,
        memory,
        name: place.name || (store.views?.seat_name ?? ""),
        heads,
        decision,
        outbox,
        outbox_after: after ?? memory.confirmed,
        count: place.count,
        now: new Date().toISOString(),
        ask_before: new Date(Date.now() - ASK_AFTER_MS).toISOString(),
      });
      const news = reply.live;
      if (!news) return { problem: reply.refusal?.message ?? "" };
      if (news.needs_outbox_after !== undefined) {
        after = news.needs_outbox_after;
        continue;
      }
      if (!reply.save && news.lines.length > 0) reply.views = await viewsWithOpenPanels(record);
      const entries = entriesOf(id, record, reply, news);
      if (entries.length > 0) {
        const guard = { key: recordKey(id), revision: record.revision };
        if (!(await writeAndTell(entries, guard))) continue;
        await store.read();
      }
      return { news, memory: news.memory ?? memory, count: place.count };
    }
  });
}
