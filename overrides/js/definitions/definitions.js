/** The definitions of the terms and of our rulings, and the address of each rule. */

import { siteUrl } from "../site/addresses.js";

/** @typedef {{ url: string, title: string }} Place */
/** @typedef {Place & { html: string }} Definition */
/** @typedef {Definition & { label: string, switches_url?: string }} Ruling `label` says whose it is. */
/** @typedef {{ rules: Record<string, Place>, rulings: Record<string, Ruling>, terms: Record<string, Definition> }} Definitions */

/**
 * The definitions by id, which are empty until `loadDefinitions` succeeds. The objects have no
 * prototype, since a shared roll may name any rule.
 *
 * @type {Definitions}
 */
export const definitions = {
  rules: Object.create(null),
  rulings: Object.create(null),
  terms: Object.create(null),
};

/** Whether `definitions` has been filled. */
export let areDefinitionsLoaded = false;

/** @type {Promise<void> | null} */
let loading = null;

/** Fetches the definitions once, and never rejects. After a failure, the next call tries again. */
export function loadDefinitions() {
  loading ??= fetch(siteUrl("assets/rv/notes.json"))
    .then(async (response) => {
      const fetched = await response.json();
      for (const [name, known] of Object.entries(definitions)) Object.assign(known, fetched[name]);
      areDefinitionsLoaded = true;
    })
    .catch(() => {
      loading = null;
    });
  return loading;
}
