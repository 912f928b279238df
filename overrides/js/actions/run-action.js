/** The handler for a tap on any button that the engine described. */

import { focusEntry } from "../blocks/entry.js";
import { store } from "../campaign/store.js";
import { engine } from "../engine/client.js";
import { siteUrl } from "../site/addresses.js";
import { navigate } from "../site/navigation.js";
import { toast } from "../widgets/toast.js";
import { fullScreen, rollSheet, shareDialog } from "./dialogs.js";
import { repeatsCostlyTap } from "./double-tap.js";
import { runWithToast } from "./run-with-toast.js";

/** @import { Receipt } from "../campaign/store.js" */
/** @import { Action } from "../engine/protocol.js" */

/**
 * The words for a tap, should it have to wait for the engine.
 *
 * @param {Action} action
 * @param {HTMLElement} source
 */
function labelOf(action, source) {
  const own = action.name || source.getAttribute("aria-label") || action.label;
  if (own) return own;
  if (source.matches("button")) return source.textContent?.trim() ?? "";
  return source.closest("[aria-label]")?.getAttribute("aria-label") ?? "Um toque";
}

/**
 * Shows what came of a command, and opens the roll sheet if the command rolled.
 *
 * @param {Receipt} receipt
 * @param {HTMLElement} source
 * @returns {Promise<boolean>} Whether the command was done.
 */
async function showOutcome({ kept, reply }, source) {
  // The roll sheet announces a roll, so the toast would only repeat it.
  const told = reply.then((answer) => (answer.rolled ? { ...answer, log: [] } : answer));
  if (!(await runWithToast(() => ({ kept, reply: told })))) return false;
  const { rolled } = await reply;
  if (rolled && (store.views?.last || store.views?.paused)) rollSheet().showRoll(source);
  return true;
}

/**
 * @param {Action} action
 * @param {HTMLElement} source
 */
function goOn({ panel, full_screen, focus, href, resumes, form_after, aim }, source) {
  if (aim) source.dispatchEvent(new CustomEvent("aim", { bubbles: true, detail: aim }));
  if (form_after) rollSheet().showForm(form_after, source);
  if (resumes) rollSheet().showRoll(source);
  if (panel && full_screen) fullScreen().show(panel);
  else if (panel) rollSheet().showPanel(panel, source);
  if (focus) focusEntry(focus, source);
  if (href) navigate(siteUrl(href));
}

/**
 * Does all that an action asks for, unless the action is refused or repeats a costly tap.
 *
 * @param {Action} action
 * @param {Event} event
 * @param {HTMLElement} [source] The element that was tapped.
 * @returns {Promise<boolean>} Whether the action was done, or waits for the engine.
 */
export async function runAction(
  action,
  event,
  source = /** @type {HTMLElement} */ (event.currentTarget),
) {
  const { send, roll, form, share, refusal } = action;
  if (refusal) {
    toast.refuse(refusal);
    return false;
  }
  if (repeatsCostlyTap(action, event)) return false;
  if (roll) rollSheet().roll(roll, source);
  if (form) rollSheet().showForm(form, source);
  if (share) shareDialog().offer(share, source);
  if (!send) {
    goOn(action, source);
    return true;
  }
  const receipt = store.send(send, labelOf(action, source));
  const outcome = showOutcome(receipt, source).then((done) => {
    if (done) goOn(action, source);
    return done;
  });
  if (engine.state === "ready") return outcome;
  // A box that kept its text until the engine came would invite the same tap again.
  await receipt.kept;
  return true;
}
