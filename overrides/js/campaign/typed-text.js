/**
 * Typed text becomes a tap once the player pauses. Until then each keystroke is copied to
 * localStorage, the only storage whose write ends before a reload can interrupt it.
 */

import { runWithToast } from "../actions/run-with-toast.js";
import { STORAGE_PREFIX } from "../device/storage-prefix.js";
import { database } from "./database.js";
import { randomToken } from "./storage-format.js";
import { madeNow, store } from "./store.js";
import { campaignIdOf, newTapKey } from "./waiting-taps.js";

/** @import { Command } from "../engine/protocol.js" */
/** @import { StoredTap, WaitingTap } from "./waiting-taps.js" */

const SEND_AFTER_MS = 500;
/** Typing that resumes after a pause this long is a new undo step. */
const NEW_RUN_AFTER_MS = 10_000;
const COPY_PREFIX = `${STORAGE_PREFIX}typed/`;

/** @type {WaitingTap | null} What was typed last, until it is sent. */
let unsent = null;
/** @type {Map<string, boolean>} The keys of this page's copies, and whether each has been sent. */
const copies = new Map();
/** @type {Map<string, StoredTap>} What this page has sent and the engine has yet to answer. */
const unplayed = new Map();
/** The changes of one run of typing, in one field, share an undo step. */
let run = { field: "", token: "", lastKeyAt: 0 };
let timer = 0;

/** @param {Command} command The command of a field, with any text. */
const fieldOf = (command) => JSON.stringify({ ...command, value: "", typed_over: "" });

/** @param {(storage: Storage) => void} use */
function withLocalStorage(use) {
  try {
    use(localStorage);
  } catch {
    // Without a copy, the text is still stored at the next pause.
  }
}

/** @param {string} key */
function removeCopy(key) {
  copies.delete(key);
  withLocalStorage((storage) => storage.removeItem(COPY_PREFIX + key));
}

function removeSavedCopies() {
  if (!database.allSaved) return;
  for (const [key, sent] of copies) if (sent) removeCopy(key);
}

/** @param {WaitingTap} typed */
function send([key, tap]) {
  unplayed.set(key, tap);
  const receipt = store.sendTyped(key, tap);
  receipt.reply.then(() => unplayed.delete(key));
  receipt.kept.then(() => {
    copies.set(key, true);
    removeSavedCopies();
  });
  return receipt;
}

export const hasUnsentText = () => unsent !== null;

export function sendTypedText() {
  clearTimeout(timer);
  const typed = unsent;
  unsent = null;
  if (typed) runWithToast(() => send(typed));
}

/** Sends what was typed, and makes the next keystroke start a new undo step. */
export function endTypingRun() {
  sendTypedText();
  run.field = "";
}

/**
 * @param {Command} command A field's command, with the field's whole text as its `value`.
 * @param {string} label
 */
export function noteTypedText(command, label) {
  const field = fieldOf(command);
  if (field !== run.field || Date.now() - run.lastKeyAt > NEW_RUN_AFTER_MS) {
    sendTypedText();
    run = { field, token: randomToken(), lastKeyAt: 0 };
  }
  run.lastKeyAt = Date.now();
  // This keystroke replaces the unsent one, and so was typed over the same text.
  const typedOver = unsent?.[1].command?.typed_over;
  if (typedOver !== undefined) command.typed_over = typedOver;
  const key = newTapKey(store.id);
  const tap = madeNow({ op: "apply", command, label, merge: run.token });
  copies.set(key, false);
  withLocalStorage((storage) => storage.setItem(COPY_PREFIX + key, JSON.stringify(tap)));
  if (unsent) removeCopy(unsent[0]);
  unsent = [key, tap];
  clearTimeout(timer);
  // A field is often emptied on the way to a new text.
  if (String(command.value).trim()) timer = window.setTimeout(sendTypedText, SEND_AFTER_MS);
}

/**
 * The latest text of a field that the engine has yet to play. An answer about an earlier text must
 * not put that back in the field.
 *
 * @param {Command} command
 */
export function waitingText(command) {
  const field = fieldOf(command);
  const own = [...unplayed].filter(([key]) => campaignIdOf(key) === store.id);
  const found = [...store.waiting, ...own].findLast(
    ([, tap]) => tap.command && fieldOf(tap.command) === field,
  );
  return found?.[1].command?.value?.toString();
}

/** Sends the text that a page which is gone had no time to send. */
export function recoverTypedText() {
  withLocalStorage((storage) => {
    for (const name of Object.keys(storage).sort()) {
      const key = name.slice(COPY_PREFIX.length);
      if (!name.startsWith(COPY_PREFIX) || copies.has(key)) continue;
      copies.set(key, false);
      send([key, JSON.parse(storage[name])]);
    }
  });
}

export function startKeepingTypedText() {
  recoverTypedText();
  store.addEventListener("change", removeSavedCopies);
  document.addEventListener("visibilitychange", () => {
    // A phone may kill the tab at any moment once it is hidden.
    if (document.hidden) sendTypedText();
    else recoverTypedText();
  });
  // On an iPhone, a tap on a button leaves the focus in the field.
  addEventListener(
    "click",
    ({ target }) => {
      if (target instanceof Element && target.closest("button, a")) endTypingRun();
    },
    { capture: true },
  );
}
