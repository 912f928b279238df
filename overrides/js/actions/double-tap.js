/** A guard against paying twice for one double tap. */

import { store } from "../campaign/store.js";

/** @import { Action } from "../engine/protocol.js" */

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 24;
const DIE = "button[data-die]";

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

/**
 * Whether an action gives a paused roll the face of a physical die.
 *
 * @param {Action} action
 */
const givesFace = ({ sides, send }) => Boolean(sides) && typeof send?.value === "number";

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
  if (previous && event.timeStamp - previous.event.timeStamp < DOUBLE_TAP_MS) {
    const sameButton = key === previous.key || onSameSpot(event, previous.event);
    // Two dice may show the same face. After the last die, another button is under the thumb.
    const endedFaces = givesFace(previous.action) && !givesFace(action);
    if (sameButton && (endedFaces || wasCostly(previous.action))) return true;
  }
  previous = { key, event, action };
  return false;
}

/**
 * Repeats a tap on a face once the face before it has been answered, if the roll still wants one.
 * Until then the button on show belongs to the earlier die.
 *
 * @param {Element} face
 * @param {MouseEvent} event
 */
async function tapWhenAnswered(face, event) {
  while (store.busy) await new Promise(requestAnimationFrame);
  if (face.isConnected && face.matches(DIE)) face.dispatchEvent(new MouseEvent("click", event));
}

/** @param {MouseEvent} event */
function screenQuickTap(event) {
  if (!previous || event.timeStamp - previous.event.timeStamp >= DOUBLE_TAP_MS) return;
  const afterFace = givesFace(previous.action);
  const die = /** @type {Element} */ (event.target).closest?.(DIE);
  if (afterFace && die) {
    if (!store.busy) return;
    tapWhenAnswered(die, event);
  } else {
    const isStray = (afterFace || previous.action.once) && onSameSpot(event, previous.event);
    if (!isStray) return;
  }
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Sees each quick tap before its target does, since the second half of a double tap may land on
 * something that is no action, such as undo or a link.
 */
export function screenQuickTaps() {
  addEventListener("click", screenQuickTap, { capture: true });
}
