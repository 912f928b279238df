/** What goes in the roll sheet: its title, its body and its footer. */

import { html } from "lit-html";
import { blocksView } from "./blocks.js";
import { failureView, retryButton, waitingView } from "./engine-status.js";
import { controlsView, pausedFooter, pausedView, resultView, rollFooter } from "./roll.js";
import { rollBox, startersView } from "./roll-box.js";

/** @import { Form, Refusal, Views } from "../protocol.js" */

/**
 * What is on show. "box" is the way in from the dock, and "roll" is the campaign's latest or paused
 * roll. In both, `form` is set once the player has changed a value.
 *
 * @typedef {object} Showing
 * @property {"box" | "form" | "roll" | "panel"} view
 * @property {Form} [form]
 * @property {string} [panel]
 * @property {string} [game]
 * @property {string} [typed]
 * @property {Refusal} [refusal]
 */

/** @typedef {{ title: string, body: unknown, footer?: unknown, rule?: string }} Content `rule` is that of the form on show. */

/**
 * For a tap that awaits the engine.
 *
 * @param {string | null | undefined} label
 * @param {(() => void) | null} retry Given if the engine has failed.
 * @returns {Content}
 */
export function keptContent(label, retry) {
  const title = label || "Rolar";
  if (!retry) return { title, body: waitingView() };
  return { title, body: failureView(), footer: retryButton(retry) };
}

/**
 * @param {Showing} showing
 * @param {Views | null} views
 * @param {(text: string) => void} roll
 * @returns {Content}
 */
export function sheetContent(showing, views, roll) {
  const { view, panel, game, typed, refusal } = showing;
  const { last, paused, panels, starters } = views ?? {};
  if (view === "panel") {
    const shown = panels?.[panel ?? ""];
    return {
      title: shown?.title ?? "…",
      body: html`<div class="rv-blocks">${blocksView(shown?.blocks ?? [])}</div>`,
    };
  }
  if (view === "roll" && paused)
    return { title: paused.title, body: pausedView(paused), footer: pausedFooter(paused) };

  const result = (view === "roll" && last) || null;
  const form = showing.form ?? result?.form ?? starters?.[game ?? ""] ?? null;
  const controls = form && html`<div data-form>${controlsView(form)}</div>`;
  const wayIn = view === "box" || !(form ?? result);
  const box = rollBox(wayIn ? (typed ?? "") : (form?.draft.text ?? ""), refusal ?? null, roll);
  return {
    title: result?.title ?? form?.title ?? "Rolar",
    body: wayIn
      ? html`${box}${controls}${startersView()}`
      : html`${result && resultView(result)}${controls}${box}`,
    footer: (form ?? result) && rollFooter(form, result),
    rule: form?.rule ?? "",
  };
}
