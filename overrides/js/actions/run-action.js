/** The handler for a tap on any button that the engine described. */

import { store } from "../campaign/store.js";
import { siteUrl } from "../site/addresses.js";
import { navigate } from "../site/navigation.js";
import { toast } from "../widgets/toast.js";
import { rollSheet, shareDialog } from "./dialogs.js";
import { repeatsCostlyTap } from "./double-tap.js";
import { runWithToast } from "./run-with-toast.js";

/** @import { Action, Command } from "../engine/protocol.js" */

/** A text that changes whenever a roll is made, paused, continued or undone. */
const rollState = () => JSON.stringify([store.views?.last?.id, store.views?.paused]);

/**
 * Sends a command to the engine, and opens the roll sheet if the command rolled.
 *
 * @param {Command} command
 * @param {HTMLElement} source
 * @returns {Promise<boolean>} Whether the command was done.
 */
async function sendCommand(command, source) {
  const before = rollState();
  const rolled = () => rollState() !== before;
  const done = await runWithToast(async () => {
    const reply = await store.send(command);
    // The roll sheet announces a roll, so the toast would only repeat it.
    if (rolled()) return { ...reply, log: [] };
    return reply;
  });
  if (!done) return false;
  if (rolled() && (store.views?.last || store.views?.paused)) rollSheet().showRoll(source);
  return true;
}

/**
 * Does all that an action asks for, unless the action is refused or repeats a costly tap.
 *
 * @param {Action} action
 * @param {Event} event
 * @param {HTMLElement} [source] The element that was tapped.
 * @returns {Promise<boolean>} Whether the action was done.
 */
export async function runAction(
  action,
  event,
  source = /** @type {HTMLElement} */ (event.currentTarget),
) {
  const { send, roll, form, panel, href, share, refusal } = action;
  if (refusal) {
    toast.refuse(refusal);
    return false;
  }
  if (repeatsCostlyTap(action, event)) return false;
  if (roll) rollSheet().roll(roll, source);
  if (form) rollSheet().showForm(form, source);
  if (share) shareDialog().offer(share, source);
  if (send) {
    const done = await sendCommand(send, source);
    if (!done) return false;
  }
  if (panel) rollSheet().showPanel(panel, source);
  if (href) navigate(siteUrl(href));
  return true;
}
