/** The roll sheet's title, body and footer are chosen here, from what the player asked to see. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { blocksView } from "../blocks/blocks.js";
import { gameOfName } from "../games/registry.js";
import { splitThumb } from "../pieces/thumb.js";
import { failureView, retryButton, waitingView } from "../widgets/engine-status.js";
import { controlsView, oddsView, pausedView, resultView } from "./body.js";
import { pausedFooter, rollFooter } from "./footer.js";
import { quickRollsView, rollBox } from "./roll-box.js";

/** @import { Form, FormHeading, Refusal, Views } from "../engine/protocol.js" */
/** @import { WaitingTap } from "./waiting-tap.js" */

/**
 * What the roll sheet shows. "box" is the roll box, which the dock opens, and "roll" is the
 * campaign's latest or paused roll. In both, `form` is set once the player has changed a value.
 *
 * @typedef {object} Showing
 * @property {"box" | "form" | "roll" | "panel"} view
 * @property {Form} [form]
 * @property {string} [panel]
 * @property {string} [game]
 * @property {string} [typed]
 * @property {Refusal} [refusal]
 * @property {symbol} [opening] This is new each time a form opens, which closes all that it unfolds.
 */

/** @typedef {{ title: string, heading?: FormHeading | null, isBoxBelow?: boolean, body: unknown, footer?: unknown, rule?: string, game?: string }} Content `rule` is that of the form on show, and `game` gives the accent. */

/** @param {boolean | undefined} kept */
function keptNote(kept) {
  if (kept === undefined) return "Pode continuar lendo.";
  if (kept) return "Seu toque está guardado. Pode continuar lendo.";
  return "Não feche a página: o toque não foi salvo.";
}

/**
 * The content for a tap that waits for the engine.
 *
 * @param {WaitingTap} tap
 * @returns {Content}
 */
export function waitingContent({ chip, state, kept, retry }) {
  const title = chip?.textContent || "Rolar";
  if (state === "waiting") return { title, body: waitingView(keptNote(kept)) };
  const note = kept === undefined ? nothing : html`<p class="rv-text">${keptNote(kept)}</p>`;
  return { title, body: html`${failureView()}${note}`, footer: retryButton(retry) };
}

/**
 * @param {Showing} showing
 * @param {Views | null} views
 * @param {(text: string) => void} roll
 * @returns {Content}
 */
export function rollSheetContent(showing, views, roll) {
  const { view, panel, game, typed, refusal } = showing;
  const { last, paused, panels, default_forms } = views ?? {};
  if (view === "panel") {
    const shown = panels?.[panel ?? ""];
    const { body, bar } = splitThumb(shown?.blocks ?? []);
    return {
      title: shown?.title ?? "…",
      body: html`<div class="rv-blocks">${blocksView(body)}</div>`,
      footer: blocksView(bar),
      game: gameOfName(panel ?? ""),
    };
  }
  if (view === "roll" && paused)
    return {
      title: paused.title,
      body: pausedView(paused),
      footer: pausedFooter(paused),
      game: views?.game,
    };

  let result = null;
  if (view === "roll" && last) result = last;
  const form = showing.form ?? result?.form ?? default_forms?.[game ?? ""] ?? null;
  const hasRoll = form !== null || result !== null;
  const odds = form && result ? oddsView(form) : nothing;
  const controls = form
    ? html`<div data-form>${odds}${keyed(showing.opening, controlsView(form))}</div>`
    : nothing;
  // A form that fills the screen comes before the box, unless the box has something to say.
  const isBoxBelow = Boolean(form?.full) && !result && !refusal;
  let body;
  if (view === "box" || !hasRoll) {
    const box = rollBox(typed ?? "", refusal ?? null, roll);
    body = html`${isBoxBelow ? nothing : box}${controls}${isBoxBelow ? box : nothing}${quickRollsView()}`;
  } else {
    const box = rollBox(form?.draft.text ?? "", refusal ?? null, roll);
    body = html`${result ? resultView(result) : nothing}${controls}${box}`;
  }
  return {
    title: result?.title ?? form?.title ?? "Rolar",
    heading: result ? null : form?.heading,
    isBoxBelow,
    body,
    footer: hasRoll ? rollFooter(form, result) : nothing,
    rule: form?.rule ?? "",
    game: gameOfName(result?.rule ?? form?.rule ?? ""),
  };
}
