/**
 * The build's reply tables let a simple roll be answered before the engine is ready. This file
 * finds and fetches them.
 */

import { draftOf } from "../actions/chip-draft.js";
import { siteUrl } from "../site/addresses.js";

/** @import { Draft, ReplyTable } from "../engine/protocol.js" */

/** @type {Map<string, string>} The name of each known roll's reply table, by `keyOf`. */
const names = new Map();
/** @type {Map<string, Promise<ReplyTable | null>>} The reply tables, by name. */
const tables = new Map();

/** @param {Draft} draft */
const keyOf = ({ text, table }) => JSON.stringify([text, table ?? null]);

/** @param {string} name */
const isLarge = (name) => name.startsWith("large/");

/** @param {string} name */
async function fetchReplyTable(name) {
  try {
    /** @type {ReplyTable} */
    const table = await (await fetch(siteUrl(`assets/rv/replies/${name}.json`))).json();
    for (const [text, other] of Object.entries(table.leads))
      names.set(keyOf({ ...table.form.draft, text }), other || name);
    return table;
  } catch {
    tables.delete(name);
    return null;
  }
}

/**
 * @param {Draft} draft
 * @returns {Promise<ReplyTable | null> | null} Null at once if no reply table is known for the
 *   roll.
 */
export function replyTableFor(draft) {
  const name = names.get(keyOf(draft));
  if (!name) return null;
  // The offline copy has the engine, and leaves the large tables out.
  if (isLarge(name) && navigator.serviceWorker?.controller) return null;
  if (!tables.has(name)) tables.set(name, fetchReplyTable(name));
  return tables.get(name) ?? null;
}

/** A whole rulebook on one page has dozens of tables, of which a reader sees a few. */
const MAX_FETCHED_AT_ONCE = 12;

const nearTheScreen = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries)
      if (isIntersecting) replyTableFor(draftOf(/** @type {HTMLElement} */ (target)));
  },
  { rootMargin: "100% 0px" },
);

/**
 * Fetches the reply tables of the page's first chips, before the engine's download fills the
 * network. Each of the others, and each large one, is fetched as its chip nears the screen.
 */
export function fetchReplyTables() {
  nearTheScreen.disconnect();
  const first = new Set();
  for (const chip of document.querySelectorAll("button[data-replies]")) {
    const draft = draftOf(/** @type {HTMLElement} */ (chip));
    const name = chip.getAttribute("data-replies") ?? "";
    names.set(keyOf(draft), name);
    if (first.size < MAX_FETCHED_AT_ONCE && !isLarge(name)) first.add(name);
    if (first.has(name)) replyTableFor(draft);
    else nearTheScreen.observe(chip);
  }
  // Material rewrites every address in the page, which would preload these again.
  for (const link of document.querySelectorAll("body > link[rel=preload]")) link.remove();
}
