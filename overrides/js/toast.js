/** A line over the site's header, where it hides nothing: what a tap did, or why it could not. */

import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { engine } from "./engine/client.js";

const place = /** @type {HTMLElement} */ (document.querySelector(".rv-toast"));

let shown = 0;
let waiting = false;

/**
 * @param {string} text
 * @param {"news" | "refusal"} kind
 * @param {() => void} [retry]
 */
function show(text, kind, retry) {
  const mine = ++shown;
  waiting = false;
  const button =
    retry && html`<button type="button" class="rv-button" @click=${retry}>Tentar de novo</button>`;
  const line = html`<p data-kind=${kind} role=${kind === "refusal" ? "alert" : nothing}><span>${text}</span>${button}</p>`;
  render(text ? keyed(mine, line) : nothing, place);
  const readingTime = (retry ? 15_000 : 2500) + 50 * text.length;
  if (text) setTimeout(() => mine === shown && show("", kind), readingTime);
}

function showProgress() {
  if (!waiting) return;
  render(
    html`<p><span>Toque guardado. Preparando…</span><progress aria-label="Progresso" .value=${engine.progress}></progress></p>`,
    place,
  );
}

engine.addEventListener("change", showProgress);

export const toast = {
  /** @param {string} text An empty one clears the line. */
  tell: (text) => show(text, "news"),
  /** @type {(text: string, retry?: () => void) => void} */
  refuse: (text, retry) => show(text, "refusal", retry),
  waiting() {
    shown++;
    waiting = true;
    showProgress();
  },
};
