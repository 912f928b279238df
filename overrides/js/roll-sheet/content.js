/** The roll sheet's title, body and footer are chosen here, from what the player asked to see. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { blocksView } from "../blocks/blocks.js";
import { gameOfName } from "../games/registry.js";
import { splitThumb } from "../pieces/thumb.js";
import { failureView, retryButton, waitingView } from "../widgets/engine-status.js";
import { controlsView, formTitle, oddsView, pausedView } from "./body.js";
import { pausedFooter, rollFooter } from "./footer.js";
import { resultFooter, resultTitle, resultView, shareButtons } from "./result.js";
import { quickRollsView, rollBox } from "./roll-box.js";

/** @import { Form, Refusal, Result, Views } from "../engine/protocol.js" */
/** @import { UnansweredTap } from "./unanswered-tap.js" */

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
 * @property {symbol} [opening] This is new each time a form opens, which folds all that was unfolded.
 */

/** @typedef {{ title: unknown, tools?: unknown, isBoxBelow?: boolean, body: unknown, footer?: unknown, rule?: string, game?: string }} Content `tools` go beside the title, `rule` is that of the form on show, and `game` gives the accent. */

/** @param {boolean | undefined} kept */
function keptNote(kept) {
  if (kept === undefined) return "Pode continuar lendo.";
  if (kept) return "Seu toque está guardado. Pode continuar lendo.";
  return "Não feche a página: o toque não foi salvo.";
}

/**
 * The content for a tap that waits for the engine.
 *
 * @param {UnansweredTap} tap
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

  if (view === "roll" && last) return resultContent(last, showing, roll);

  const form = showing.form ?? default_forms?.[game ?? ""] ?? null;
  const isForTyping = view === "box" || !form;
  const box = rollBox((isForTyping ? typed : form.draft.text) ?? "", refusal ?? null, roll);
  // A form that fills the screen comes before the box, unless the box has something to say.
  const isBoxFirst = isForTyping && (!form?.full || Boolean(refusal));
  return {
    title: form ? formTitle(form) : "Rolar",
    isBoxBelow: isForTyping && !isBoxFirst,
    body: html`${isBoxFirst ? box : nothing}${formView(form, showing)}${isBoxFirst ? nothing : box}${isForTyping ? quickRollsView() : nothing}`,
    footer: form ? rollFooter(form, true) : nothing,
    rule: form?.rule ?? "",
    game: gameOfName(form?.rule ?? ""),
  };
}

/**
 * @param {Form | null} form
 * @param {Showing} showing
 */
const formView = (form, { opening }) =>
  form ? keyed(opening, html`<div data-form>${controlsView(form)}</div>`) : nothing;

/**
 * Once the player has changed the roll under a result, the footer rolls that one.
 *
 * @param {Result} result
 * @param {Showing} showing
 * @param {(text: string) => void} roll
 * @returns {Content}
 */
function resultContent(result, showing, roll) {
  const { form: changed, refusal } = showing;
  const form = changed ?? result.form;
  const box = rollBox(form?.draft.text ?? "", refusal ?? null, roll);
  return {
    title: resultTitle(result),
    tools: shareButtons(result),
    body: resultView(
      result,
      html`${form ? oddsView(form) : nothing}${formView(form, showing)}${box}`,
    ),
    footer: changed ? rollFooter(changed, false) : resultFooter(result),
    rule: form?.rule ?? "",
    game: gameOfName(result.rule),
  };
}
