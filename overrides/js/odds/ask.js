/**
 * Questions about odds go to the engine in the gaps between the player's taps, and their answers
 * are cached.
 */

import { store } from "../campaign/store.js";
import { engine } from "../engine/client.js";

/** @import { Block, Draft } from "../engine/protocol.js" */

/**
 * @typedef {{ outcome: string, label: string, tone: string, chance: number, percent: string }} Bar
 * @typedef {{ kind: "outcomes" | "histogram", bars: Bar[], note: string }} Chart
 * @typedef {{ name: string, chance: number, percent: string }} Goal The chance that sums up a chart.
 * @typedef {{ chart: Chart, goal: Goal | null, risk: string, supposed: boolean }} Chances
 * @typedef {{ group: string, at: number, draft: Draft }} Tap A button, by its control's label.
 * @typedef {{ label: string, cost: string, draft: Draft, selected: boolean }} ManobraRow
 * @typedef {{ rows: ManobraRow[], blocks: Block[] }} Comparison
 * @typedef {{ taps: Tap[], comparison: Comparison | null }} Choices
 * @typedef {{ odds?: Chances, choices?: Choices }} Answer The engine's answer, which is empty after a refusal.
 * @typedef {{ op: "odds" | "choices", draft: Draft, unfolded?: boolean }} Question
 */

/** This pause lets a tap's own request go first, and a run of taps ask only about its last form. */
const PAUSE_MS = 60;
const MAX_CACHED_ANSWERS = 300;

/** @type {Map<string, Answer>} */
const answers = new Map();
let running = false;

/**
 * A question's cache key, which holds the revision because any change may alter a sheet or a house
 * rule.
 */
const keyOf = (/** @type {Question} */ question) =>
  JSON.stringify([store.id, store.record.revision, question]);

/** @param {Question} question */
export const answerTo = (question) => answers.get(keyOf(question));

/** @typedef {{ nextQuestion(): Question | undefined, draw(): void }} Asker */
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

/** @param {Question} question */
async function ask(question) {
  const key = keyOf(question);
  const { draft, ...what } = question;
  const request = { ...what, ...draft, save: store.record.save };
  // A roll goes on without its odds, and the roll sheet itself reports an engine that failed.
  const answer = await engine.call(request).catch(() => ({}));
  if (engine.state !== "ready") return;
  if (answers.size >= MAX_CACHED_ANSWERS) answers.clear();
  answers.set(key, answer);
}
