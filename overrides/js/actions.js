/** What a tap on any of the engine's buttons does. */

import { store } from "./campaign/store.js";
import { engine } from "./engine/client.js";
import { navigate } from "./navigation.js";
import * as outlets from "./share/outlets.js";
import { siteUrl } from "./site.js";
import { toast } from "./toast.js";

/** @import { Action, Reply } from "./protocol.js" */
/** @import { RollSheet } from "./elements/roll-sheet.js" */
/** @import { ShareSheet } from "./elements/share-sheet.js" */
/** @import { Outcome } from "./share/outlets.js" */

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 24;

export const rollSheet = () => /** @type {RollSheet} */ (document.querySelector("rv-roll-sheet"));
export const shareSheet = () => /** @type {ShareSheet} */ (document.querySelector("rv-share"));

/** @type {{ what: string, event?: Event, action: Partial<Action> }} */
let previous = { what: "", action: {} };

/**
 * Not every phone counts taps in `detail`, which is 0 for a key.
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
 * The second half of a double tap on a costly button lands on the same button, or on whichever
 * took its place.
 *
 * @param {Action} action
 * @param {Event} event
 */
function isEcho(action, event) {
  const what = JSON.stringify([action.send, action.roll, action.form, action.panel]);
  const first = previous.event;
  const soon = first !== undefined && event.timeStamp - first.timeStamp < DOUBLE_TAP_MS;
  const again = soon && (what === previous.what || onSameSpot(event, first));
  // A chip does not know what its roll costs until the engine has answered.
  const charged = previous.action.roll && (store.busy || store.views?.last?.form?.costly);
  const costly = previous.action.once || charged;
  if (costly && again) return true;
  previous = { what, event, action };
  return false;
}

/**
 * Runs something that needs the engine, and tells the player how it went.
 *
 * @param {() => Promise<Reply>} task
 * @returns {Promise<boolean>} Whether it was done.
 */
export async function attempt(task) {
  if (engine.state !== "ready") toast.waiting();
  try {
    const { refusal, log = [] } = await task();
    if (refusal) toast.refuse(refusal.message);
    else toast.tell(log.join(" — "));
    return !refusal;
  } catch {
    toast.refuse("O rolador de dados não carregou. Nada mudou.", () => attempt(task));
    return false;
  }
}

/**
 * @param {Action} action
 * @param {Event} event
 * @param {HTMLElement} [source]
 * @returns {Promise<boolean>} Whether its command, if it has one, was done.
 */
export async function act(
  action,
  event,
  source = /** @type {HTMLElement} */ (event.currentTarget),
) {
  const { send, roll, form, panel, href, share, refusal } = action;
  if (refusal) {
    toast.refuse(refusal);
    return false;
  }
  if (isEcho(action, event)) return false;
  if (roll) rollSheet().roll(roll, source);
  if (form) rollSheet().showForm(form, source);
  if (share) shareSheet().offer(share, source);
  if (send) {
    const before = JSON.stringify([store.views?.last?.id, store.views?.paused]);
    const rolled = () => JSON.stringify([store.views?.last?.id, store.views?.paused]) !== before;
    // A roll announces itself.
    const done = await attempt(async () => {
      const reply = await store.send(send);
      return rolled() ? { ...reply, log: [] } : reply;
    });
    if (!done) return false;
    if (rolled() && (store.views?.last || store.views?.paused)) rollSheet().showRoll(source);
  }
  if (panel) rollSheet().showPanel(panel, source);
  if (href) navigate(siteUrl(href));
  return true;
}

/** @param {Outcome} outcome */
const announce = ({ words, failed }) => (failed ? toast.refuse(words) : toast.tell(words));

/** @param {string} text */
export const copyText = (text) => outlets.copy(text).then(announce);

/** @param {string} text */
export const shareText = (text) => outlets.send({ text }, () => outlets.copy(text)).then(announce);
