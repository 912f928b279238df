/** The tray shows the dice that a roll threw. */

import { html, nothing } from "lit-html";
import { dieWords, thrownFace } from "./die-shape.js";

/** @import { Step, Thrown } from "../engine/protocol.js" */

/** More dice than these would bury the verdict. The steps still list every face. */
const MAX_DICE_DRAWN = 60;

/** @param {Thrown} die */
function thrownDie(die) {
  const { sides, label, role } = die;
  const { name, caption } = dieWords(die);
  const faces = die.faces.map((face) => thrownFace(die, face));
  const spoken = faces.map((face) => face.spoken).join(" mais ");
  return html`
    <li class="rv-die" data-role=${role || nothing} data-sides=${sides} data-label=${label || nothing}>
      <span class="rv-die-faces" role="img" aria-label="${name}: ${spoken}${role === "dropped" ? ", não conta" : ""}">
        ${faces.map(({ shape }, at) => html`${at ? html`<b>+</b>` : nothing}${shape}`)}
      </span>
      ${caption ? html`<small aria-hidden="true">${caption}</small>` : nothing}
    </li>
  `;
}

/** @param {Thrown[]} dice */
export function diceTray(dice) {
  if (dice.length === 0) return nothing;
  const crowded = dice.flatMap((die) => die.faces).length > 5;
  const notDrawn = dice.length - MAX_DICE_DRAWN;
  return html`<ul class="rv-tray" aria-label="Dados" ?data-crowded=${crowded}>
    ${dice.slice(0, MAX_DICE_DRAWN).map(thrownDie)}
    ${notDrawn > 0 ? html`<li>e mais ${notDrawn}</li>` : nothing}
  </ul>`;
}

/** With more handfuls than these, as in a group's attack, the dice share one tray. */
const MAX_HANDFULS = 4;

/** @param {string} gist */
function withTotalInBold(gist) {
  const [, total, rest] = /^(−?\d*)(.*)$/s.exec(gist) ?? [];
  return html`<b>${total}</b>${rest}`;
}

/**
 * A roll's dice. Each handful that has a heading is drawn apart, over what it came to.
 *
 * @param {Step[]} steps
 */
export function handfulsView(steps) {
  /** @type {{ step: Step, notes: string[] }[]} */
  const handfuls = [];
  for (const step of steps) {
    if (step.dice.length > 0) handfuls.push({ step, notes: [] });
    else if (step.gist && !step.heading) handfuls.at(-1)?.notes.push(step.gist);
  }
  if (handfuls.length > MAX_HANDFULS || !handfuls.some(({ step }) => step.heading))
    return diceTray(steps.flatMap((step) => step.dice));
  return html`<div class="rv-handfuls" data-count=${handfuls.length}>
    ${handfuls.map(
      ({ step, notes }) => html`<div>
        <span class="rv-handful-heading">${step.heading || step.dice[0]?.label}</span>
        ${diceTray(step.dice)}
        <p>${withTotalInBold(step.gist ?? "")}${notes.map((note) => html`<small>${note}</small>`)}</p>
      </div>`,
    )}
  </div>`;
}
