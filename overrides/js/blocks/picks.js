/** The "picks" block shows the sides of a roll as they stand. Each opens what changes it. */

import { html } from "lit-html";
import { tokenView } from "../pieces/token.js";
import { icon } from "../widgets/icon.js";
import { blocksView } from "./blocks.js";

/** @import { Pick, Picks } from "../engine/protocol.js" */

/** A tap on one of these makes the pick, and leaves nothing more to see. */
const FINAL_CHOICES = '.rv-lineup button, [data-layout="list"] > button';

/**
 * Opens one pick and closes the others. Like a fold, a pick stays open while the form is redrawn.
 *
 * @param {Event} event
 * @param {number | null} opening The place of the pick to open, or null to close all.
 */
function open(event, opening) {
  const picks = /** @type {Element} */ (event.currentTarget).closest(".rv-picks");
  picks?.querySelectorAll(".rv-pick").forEach((button, at) => {
    button.setAttribute("aria-expanded", String(at === opening));
    picks.querySelectorAll(".rv-pick-drawer")[at].toggleAttribute("hidden", at !== opening);
  });
  picks?.dispatchEvent(new Event("toggle"));
}

/**
 * @param {Pick} pick
 * @param {number} at
 */
function pickButton(pick, at) {
  /** @param {Event} event */
  const toggle = (event) => {
    const isOpen = /** @type {Element} */ (event.currentTarget).matches('[aria-expanded="true"]');
    open(event, isOpen ? null : at);
  };
  return html`
    <button type="button" class="rv-pick" aria-expanded="false" @click=${toggle}>
      ${pick.token ? tokenView(pick.token) : icon(pick.icon)}
      <span><span class="rv-spoken">${pick.label}: </span><b>${pick.title}</b> <small>${pick.detail}</small></span>
      ${icon("down")}
    </button>
  `;
}

/**
 * @param {Pick} pick
 * @param {number} at
 */
function drawer(pick, at) {
  /** @param {Event} event */
  const closeOnChoice = (event) => {
    if (!(/** @type {Element} */ (event.target).closest(FINAL_CHOICES))) return;
    const picks = /** @type {Element} */ (event.currentTarget).closest(".rv-picks");
    open(event, null);
    /** @type {HTMLElement | undefined} */ (picks?.querySelectorAll(".rv-pick")[at])?.focus();
  };
  return html`<div class="rv-pick-drawer rv-blocks" hidden @click=${closeOnChoice}>${blocksView(pick.blocks)}</div>`;
}

/** @param {Picks} block */
export const picksView = ({ picks }) => html`
  <div class="rv-picks">
    <div class="rv-picks-line">${picks.map(pickButton)}</div>
    ${picks.map(drawer)}
  </div>
`;
