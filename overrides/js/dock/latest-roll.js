/** The dock's upper line, with the character, the latest result, and undo and redo. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { rollSheet } from "../actions/dialogs.js";
import { store } from "../campaign/store.js";
import { currentGame } from "../games/current-game.js";
import { undoRedoButton } from "../widgets/undo-redo-button.js";

/** @import { Paused, Result } from "../engine/protocol.js" */

/** @param {Event} event */
function openRoll(event) {
  rollSheet().showRoll(/** @type {HTMLElement} */ (event.currentTarget));
}

/**
 * @param {Paused | null | undefined} paused
 * @param {string | undefined} character
 */
function captionView(paused, character) {
  if (paused)
    return html`<p class="rv-paused"><b>Rolagem pela metade.</b> Toque para continuar.</p>`;
  if (character) return html`<p class="rv-character">${character}</p>`;
  return nothing;
}

/** @param {Result} result */
function resultLine({ id, tone, verdict, detail, title }) {
  // Each roll gets a new node, so that the same result twice is announced twice.
  return keyed(id, html`<span data-tone=${tone}><b>${verdict}</b> ${detail || title}</span>`);
}

export function latestRollView() {
  const { last, paused, characters } = store.views ?? {};
  const character = characters?.[currentGame()];
  const { undo, redo } = store.record;
  const hasSteps = undo.length > 0 || redo.length > 0;
  const open = html`<button type="button" aria-label=${paused ? "Continuar a rolagem" : "Ver a última rolagem"} @click=${openRoll}></button>`;
  return html`
    <div class="rv-latest" ?data-empty=${!last && !character && !hasSteps}>
      <div class="rv-latest-text">
        ${captionView(paused, character)}
        <p role="status" data-outcome=${last?.outcome ?? nothing}>${last ? resultLine(last) : nothing}</p>
        ${last || paused ? open : nothing}
      </div>
      <span class="rv-latest-undo">${redo.length > 0 ? undoRedoButton("redo") : nothing}${hasSteps ? undoRedoButton("undo") : nothing}</span>
    </div>
  `;
}
