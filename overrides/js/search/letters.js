/** The little that the page's own script needs to know about words. The rest is in words.js. */

/** A run of letters or digits. */
export const WORD = /[\p{L}\p{M}\p{N}]+/gu;

/** @param {string} text */
export const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
