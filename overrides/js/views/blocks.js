/** Draws the engine's views. Python chose every label, and what each button sends. */

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { act } from "../actions.js";
import { actionButton, stepButton } from "./button.js";
import { clockFace } from "./clock.js";
import { entryView, fieldView } from "./fields.js";
import { printoutView } from "./printout.js";
import { rulingMark } from "./result.js";

/** @import { Block, Buttons, Clock, Counter, Group, Row } from "../protocol.js" */

/** @type {(label?: string, ruling?: string) => unknown} */
const labelView = (label, ruling) =>
  label ? html`<span class="rv-label">${label} ${rulingMark(ruling ?? "")}</span>` : nothing;

/** @param {Buttons} block */
const buttonsView = ({ label, actions, ruling, layout }) => html`
  <div class="rv-control" ?data-wide=${actions.length > 1} role="group" aria-label=${label ?? nothing}>
    ${labelView(label, ruling)}
    <span class="rv-options" data-layout=${layout ?? nothing}>${actions.map((action) => actionButton(action))}</span>
  </div>
`;

/** @param {Counter} block */
const counterView = ({ label, value, less, more, ruling, hint }) => html`
  <div class="rv-control" role="group" aria-label=${label}>
    ${labelView(label, ruling)}
    <span class="rv-stepper">
      ${stepButton(less, "minus", `Diminuir ${label}`)}<b aria-live=${(less ?? more)?.form ? "polite" : nothing}>${value}</b>${stepButton(more, "plus", `Aumentar ${label}`)}
    </span>
    ${hint ? html`<small class="rv-hint">${hint}</small>` : nothing}
  </div>
`;

/** @param {Group} block */
function groupView({ title, blocks, fold, layout }) {
  const inside = html`<div class="rv-blocks" data-layout=${layout ?? nothing}>${blocksView(blocks)}</div>`;
  if (fold) return html`<details class="rv-fold"><summary>${title}</summary>${inside}</details>`;
  return title
    ? html`<section><h2 class="rv-group-title">${title}</h2>${inside}</section>`
    : inside;
}

/** @param {Clock} clock */
const clockView = (clock) => html`
  <div class="rv-clock" ?data-locked=${clock.locked} role="group" aria-label=${clock.name}>
    ${clockFace(clock, (value, event) => act({ label: "", send: { ...clock.send, value } }, event))}
    <span class="rv-clock-steps">
      ${stepButton(clock.less, "minus", `Apagar uma marca de ${clock.name}`)}
      ${stepButton(clock.more, "plus", `Marcar ${clock.name}`)}
    </span>
    <button type="button" class="rv-clock-name" aria-label=${clock.edit.name ?? nothing} @click=${(/** @type {Event} */ event) => act(clock.edit, event)}>
      <span>${clock.name}</span> <small>${clock.caption}</small>
    </button>
  </div>
`;

/** @param {Row} row */
const rowView = ({ title, badge, detail, tone, current, open, actions = [] }) => html`
  <div class="rv-row" data-tone=${tone ?? nothing} aria-current=${current ? "true" : nothing} role="group" aria-label=${title}>
    <button type="button" class="rv-row-open" @click=${(/** @type {Event} */ event) => act(open, event)}>
      <span class="rv-row-badge">${badge}</span>
      <span><b>${title}</b> <small>${detail}</small></span>
    </button>
    ${actions.map((action) => actionButton(action))}
  </div>
`;

/** @param {Block} block */
export function blockView(block) {
  switch (block.type) {
    case "text":
      return html`<p class="rv-text" data-tone=${block.tone ?? nothing}>${block.text} ${rulingMark(block.ruling ?? "")}</p>`;
    case "buttons":
      return buttonsView(block);
    case "counter":
      return counterView(block);
    case "field":
      return fieldView(block);
    case "entry":
      return entryView(block);
    case "group":
      return groupView(block);
    case "clock":
      return clockView(block);
    case "row":
      return rowView(block);
    case "printout":
      return printoutView(block);
    case "awake":
      return html`<rv-awake></rv-awake>`;
  }
}

/**
 * Each block keeps its element, and so its focus and its open fold, when others come and go.
 *
 * @param {Block[]} blocks
 * @returns {unknown}
 */
export function blocksView(blocks) {
  /** @type {Map<string, number>} */
  const seen = new Map();
  /** @param {{ type: string, key?: number, label?: string, title?: string, layout?: string, send?: object }} block */
  const keyOf = ({ type, key, label, title, layout, send }) => {
    const name = JSON.stringify([type, key ?? send ?? label ?? title ?? layout]);
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return `${name}${seen.get(name)}`;
  };
  const keys = blocks.map(keyOf);
  return repeat(blocks, (_, at) => keys[at], blockView);
}
