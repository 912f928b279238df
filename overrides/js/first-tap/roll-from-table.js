/** A first tap draws its faces in the page, and looks up their result in a reply table. */

/** @import { StoredTap } from "../campaign/waiting-taps.js" */
/** @import { Draft, ReplyTable } from "../engine/protocol.js" */

/**
 * Draws a face from the platform's secure generator, without modulo bias.
 *
 * @param {number} sides
 */
function drawFace(sides) {
  const unbiasedLimit = 2 ** 32 - (2 ** 32 % sides);
  for (;;) {
    const [value] = crypto.getRandomValues(new Uint32Array(1));
    if (value < unbiasedLimit) return (value % sides) + 1;
  }
}

/** A first tap's roll is nobody's, so it has no effects. */
const NO_SHEET = { effects: [], shows_detail: true, next: [] };

/**
 * @param {Draft} draft
 * @param {ReplyTable} table
 * @returns {Pick<StoredTap, "faces" | "result" | "layout">}
 */
export function rollFromTable(draft, { form, dice = [], sorted, more = {}, rows = {} }) {
  const sides = [...dice];
  const faces = sides.map(drawFace);
  if (sorted) faces.sort((a, b) => b - a);
  while (more[faces.join()]) {
    const next = more[faces.join()];
    sides.push(next);
    faces.push(drawFace(next));
  }
  const row = rows[faces.join()];
  return {
    faces: faces.map((face, at) => [sides[at], face]),
    // The engine's ids are whole numbers, so this one is never taken for one of them.
    result: row ? { ...NO_SHEET, ...row, id: Date.now() + Math.random(), draft, form } : null,
    layout: LAYOUT,
  };
}
