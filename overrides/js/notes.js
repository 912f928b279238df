/** Where each rule is, and what each term and each of our rulings says. */

import { siteUrl } from "./site.js";

/** @typedef {{ url: string, title: string }} Place */
/** @typedef {Record<string, Place & { html: string }>} Texts */
/** @typedef {{ rules: Record<string, Place>, rulings: Texts, terms: Texts }} Notes */

/** @type {Notes} Empty until `loadNotes` succeeds. */
export const notes = { rules: {}, rulings: {}, terms: {} };

/** @type {Promise<void> | null} */
let loading = null;

/** Never rejects. After a failure, the next call tries again. */
export function loadNotes() {
  loading ??= fetch(siteUrl("assets/rv/notes.json"))
    .then(async (response) => void Object.assign(notes, await response.json()))
    .catch(() => {
      loading = null;
    });
  return loading;
}
