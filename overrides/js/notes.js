/** Where each rule is, and what each term and each of our rulings says. */

import { siteUrl } from "./site.js";

/** @typedef {{ url: string, title: string }} Place */
/** @typedef {Record<string, Place & { html: string }>} Texts */
/** @typedef {{ rules: Record<string, Place>, rulings: Texts, terms: Texts }} Notes */

/**
 * Empty until `loadNotes` succeeds. With no prototypes, since a shared roll may name any rule.
 *
 * @type {Notes}
 */
export const notes = {
  rules: Object.create(null),
  rulings: Object.create(null),
  terms: Object.create(null),
};

/** @type {Promise<void> | null} */
let loading = null;

/** Never rejects. After a failure, the next call tries again. */
export function loadNotes() {
  loading ??= fetch(siteUrl("assets/rv/notes.json"))
    .then(async (response) => {
      const fetched = await response.json();
      for (const [name, known] of Object.entries(notes)) Object.assign(known, fetched[name]);
    })
    .catch(() => {
      loading = null;
    });
  return loading;
}
