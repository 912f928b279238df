/** Answers a simple roll from the table that the build made, while the engine is still on its way. */

import { siteUrl } from "../site.js";

/** @import { Draft, Form, Result } from "../protocol.js" */

/**
 * @typedef {object} ReplyTable As `rollerlib/replies.py` describes it.
 * @property {string} kind
 * @property {Form} form
 * @property {Record<string, string>} leads The table of each text that the form rolls; "" is this one.
 * @property {number[]} [dice]
 * @property {boolean} [sorted]
 * @property {Record<string, number>} [more]
 * @property {Record<string, Result & { spoils: string[] }>} [rows]
 *
 * @typedef {object} EarlyRoll Faces that the engine has yet to see.
 * @property {string} at
 * @property {Draft} draft
 * @property {number[][]} faces As (sides, face).
 * @property {(Result & { spoils: string[] }) | null} result None past the table's edge.
 */

/** @type {Map<string, string>} The name of each known roll's table, by `keyOf`. */
const names = new Map();
/** @type {Map<string, Promise<ReplyTable | null>>} */
const tables = new Map();

/** @param {Draft} draft */
const keyOf = ({ text, table }) => JSON.stringify([text, table ?? null]);

/**
 * @param {HTMLElement} chip
 * @returns {Draft}
 */
export const draftOf = ({ dataset: { roll = "", table = "null" } }) => ({
  text: roll,
  table: JSON.parse(table),
});

/** @param {string} name */
async function fetchTable(name) {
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
 * @returns {Promise<ReplyTable | null> | null} Null at once if no table is known for the roll.
 */
export function tableFor(draft) {
  const name = names.get(keyOf(draft));
  if (name && !tables.has(name)) tables.set(name, fetchTable(name));
  return (name && tables.get(name)) || null;
}

/** Fetches the tables of the page's chips, before the engine's download takes the whole link. */
export function fetchTables() {
  for (const chip of document.querySelectorAll("button[data-replies]")) {
    const draft = draftOf(/** @type {HTMLElement} */ (chip));
    names.set(keyOf(draft), chip.getAttribute("data-replies") ?? "");
    tableFor(draft);
  }
}

/**
 * From the platform's secure generator, without modulo bias.
 *
 * @param {number} sides
 */
function draw(sides) {
  const fair = 2 ** 32 - (2 ** 32 % sides);
  for (;;) {
    const [value = fair] = crypto.getRandomValues(new Uint32Array(1));
    if (value < fair) return (value % sides) + 1;
  }
}

/**
 * @param {Draft} draft
 * @param {ReplyTable} table
 * @returns {EarlyRoll}
 */
export function rollEarly(draft, { form, dice = [], sorted, more = {}, rows = {} }) {
  const sides = [...dice];
  const faces = sides.map(draw);
  if (sorted) faces.sort((a, b) => b - a);
  for (let next = more[faces.join()]; next; next = more[faces.join()]) {
    sides.push(next);
    faces.push(draw(next));
  }
  const row = rows[faces.join()];
  return {
    at: new Date().toISOString(),
    draft,
    faces: faces.map((face, at) => [sides[at] ?? 0, face]),
    // The engine's ids are small, so this one is never taken for one of them.
    result: row ? { ...row, id: Date.now() + Math.random(), next: [], form } : null,
  };
}
