/**
 * The site's own reloads ask the page first, since iOS has no `beforeunload`. The question travels
 * as an event, because the script that updates the site is bundled apart from the page's.
 */

const EVENT = "rv-before-reload";

/** Resolves to true once all is saved, or the player has agreed to lose what is not. */
async function readyToReload() {
  /** @type {Promise<boolean>[]} */
  const answers = [];
  dispatchEvent(new CustomEvent(EVENT, { detail: answers }));
  return (await Promise.all(answers)).every(Boolean);
}

export async function reloadWhenSaved() {
  if (await readyToReload()) location.reload();
}

/** @param {() => Promise<boolean>} check */
export function onBeforeReload(check) {
  addEventListener(EVENT, (event) => /** @type {CustomEvent} */ (event).detail.push(check()));
}
