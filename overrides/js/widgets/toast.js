/**
 * The toast is a line that says what a tap did, or why it could not. The line lies over the site's
 * header, where it hides nothing.
 */

import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { engine } from "../engine/client.js";

const container = /** @type {HTMLElement} */ (document.querySelector(".rv-toast"));

/** The number of the latest toast, so that an older toast's timer does not clear a newer one. */
let latest = 0;

/**
 * @typedef {object} Wait A task that has not been answered.
 * @property {boolean} [kept] Whether the task's tap is on disk. This is unset until that is known,
 *   and for a task that stores nothing.
 */

/** @type {Wait | null} The task whose wait the toast shows, while the engine is not ready. */
let wait = null;

/**
 * @param {string} text
 * @param {"news" | "refusal"} kind
 * @param {() => void} [retry]
 */
function show(text, kind, retry) {
  const number = ++latest;
  wait = null;
  if (!text) {
    render(nothing, container);
    return;
  }
  const button = retry
    ? html`<button type="button" class="rv-button" @click=${retry}>Tentar de novo</button>`
    : nothing;
  const line = html`<p data-kind=${kind} role=${kind === "refusal" ? "alert" : nothing}><span>${text}</span>${button}</p>`;
  render(keyed(number, line), container);
  const readingTime = (retry ? 15_000 : 2500) + 50 * text.length;
  setTimeout(() => {
    if (number === latest) show("", kind);
  }, readingTime);
}

/** @param {Wait} shown */
function keptWords({ kept }) {
  if (kept === undefined) return "";
  return kept ? "Toque guardado. " : "Não feche a página: o toque não foi salvo. ";
}

function showWait() {
  const shown = wait;
  if (!shown || engine.state === "ready") return;
  if (engine.state === "failed" && shown.kept !== undefined) {
    show(`${keptWords(shown)}O rolador de dados não carregou.`, "refusal", () => engine.start());
    wait = shown;
    return;
  }
  latest++;
  render(
    html`<p><span>${keptWords(shown)}Preparando…</span><progress aria-label="Progresso" .value=${engine.progress}></progress></p>`,
    container,
  );
}

engine.addEventListener("change", () => {
  if (engine.state === "ready" && wait) render(nothing, container);
  showWait();
});

export const toast = {
  /** @param {string} text An empty text clears the toast. */
  tell: (text) => show(text, "news"),
  /** @type {(text: string, retry?: () => void) => void} */
  refuse: (text, retry) => show(text, "refusal", retry),
  /**
   * Shows the engine's progress or failure whenever it is not ready, until the next toast.
   *
   * @param {Promise<boolean> | null} kept Whether the task's tap reached the disk, if it has one.
   * @returns {() => boolean} A function that ends the wait, and says whether no later task waits.
   */
  waitForEngine(kept) {
    /** @type {Wait} */
    const own = {};
    wait = own;
    showWait();
    kept?.then((isKept) => {
      own.kept = isKept;
      if (wait === own) showWait();
    });
    return () => {
      if (wait === own) wait = null;
      return wait === null;
    };
  },
};
