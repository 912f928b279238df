/** A guard against paying twice for one double tap. */

import { store } from "../campaign/store.js";

/** @import { Action } from "../engine/protocol.js" */

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 24;

/** @type {{ key: string, event: Event, action: Action } | null} The last tap that was accepted. */
let previous = null;

/**
 * Whether two taps landed in the same place. `detail` only tells a tap from a key, for which it is
 * 0, because not every phone counts taps in it.
 *
 * @param {Event} one
 * @param {Event} other
 */
const onSameSpot = (one, other) =>
  one instanceof MouseEvent &&
  other instanceof MouseEvent &&
  one.detail > 0 &&
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) < DOUBLE_TAP_PX;

/** @param {Action} action One that has just been run. */
function wasCostly(action) {
  if (action.once) return true;
  if (!action.roll) return false;
  // A chip does not know what its roll costs until the engine has answered.
  return store.busy || Boolean(store.views?.last?.form?.costly);
}

/**
 * Whether a tap is the second half of a double tap on a costly button. That half lands on the same
 * button, or on whichever took its place. Any other tap is remembered for the next call.
 *
 * @param {Action} action
 * @param {Event} event
 */
export function repeatsCostlyTap(action, event) {
  const key = JSON.stringify([action.send, action.roll, action.form, action.panel]);
  if (previous && wasCostly(previous.action)) {
    const soon = event.timeStamp - previous.event.timeStamp < DOUBLE_TAP_MS;
    const sameButton = key === previous.key || onSameSpot(event, previous.event);
    if (soon && sameButton) return true;
  }
  previous = { key, event, action };
  return false;
}
