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
let waiting = false;

/**
 * @param {string} text
 * @param {"news" | "refusal"} kind
 * @param {() => void} [retry]
 */
function show(text, kind, retry) {
  const number = ++latest;
  waiting = false;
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

function showProgress() {
  if (!waiting) return;
  render(
    html`<p><span>Toque guardado. Preparando…</span><progress aria-label="Progresso" .value=${engine.progress}></progress></p>`,
    container,
  );
}

engine.addEventListener("change", showProgress);

export const toast = {
  /** @param {string} text An empty text clears the toast. */
  tell: (text) => show(text, "news"),
  /** @type {(text: string, retry?: () => void) => void} */
  refuse: (text, retry) => show(text, "refusal", retry),
  /** Shows the engine's progress, until the next toast. */
  waiting() {
    latest++;
    waiting = true;
    showProgress();
  },
};
