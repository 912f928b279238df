/** @import { Draft } from "../engine/protocol.js" */

/**
 * The roll that a chip in the text stands for, with the rollable table that the roll is read on.
 *
 * @param {HTMLElement} chip
 * @returns {Draft}
 */
export const draftOf = ({ dataset: { roll = "", table = "null" } }) => ({
  text: roll,
  table: JSON.parse(table),
});
