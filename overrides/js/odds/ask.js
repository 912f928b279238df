/**
 * Questions about odds go to the engine in the gaps between the player's taps, and their answers
 * are cached.
 */

import { store } from "../campaign/store.js";
import { engine } from "../engine/client.js";

/** @import { Draft, Reply } from "../engine/protocol.js" */

/** This pause lets a tap's own request go first, and a run of taps ask only about its last form. */
const PAUSE_MS = 60;
const MAX_CACHED_ANSWERS = 300;

/** @type {Map<string, Reply>} */
const answers = new Map();
let running = false;

/**
 * A draft's cache key, which holds the revision because any change may alter a sheet or a house
 * rule.
 */
const keyOf = (/** @type {Draft} */ draft) =>
  JSON.stringify([store.id, store.record.revision, draft]);

/** @param {Draft} draft The engine's answer about its odds, if that has come. */
export const oddsOf = (draft) => answers.get(keyOf(draft));

/** @typedef {{ nextQuestion(): Draft | undefined, draw(): void }} Asker */
/** @type {Asker | undefined} */
let asker;

const pause = () => new Promise((resume) => setTimeout(resume, PAUSE_MS));

/**
 * Asks an asker's questions until none is left.
 *
 * The worker cannot be interrupted, so it holds one question at most, and the next is chosen only
 * when that is answered. The store's queue is never used, so a tap waits for one answer at worst.
 *
 * @param {Asker} latest The asker that takes the place of any earlier one.
 */
export async function keepAsking(latest) {
  asker = latest;
  if (running) return;
  running = true;
  try {
    await pause();
    for (;;) {
      if (engine.state !== "ready") return;
      const question = asker.nextQuestion();
      if (!question) return;
      if (store.busy) await pause();
      else await ask(question);
      asker.draw();
    }
  } finally {
    running = false;
  }
}

/** @param {Draft} draft */
async function ask(draft) {
  const key = keyOf(draft);
  // A roll goes on without its odds, and the roll sheet itself reports an engine that failed.
  const answer = await engine
    .call({ op: "odds", ...draft, save: store.record.save })
    .catch(() => ({}));
  if (engine.state !== "ready") return;
  if (answers.size >= MAX_CACHED_ANSWERS) answers.clear();
  answers.set(key, answer);
}
