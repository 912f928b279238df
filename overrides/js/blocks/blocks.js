/**
 * The engine describes a view as a list of blocks, and this file picks the drawing for each kind.
 * Python chose every label, and what each button sends.
 */

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { areDefinitionsLoaded } from "../definitions/definitions.js";
import { conditionView } from "../pieces/condition.js";
import { dieView } from "../pieces/die.js";
import { figuresView } from "../pieces/figures.js";
import { headingView } from "../pieces/heading.js";
import { itemView } from "../pieces/item.js";
import { pipsView } from "../pieces/pips.js";
import { scoresView } from "../pieces/scores.js";
import { shieldView } from "../pieces/shield.js";
import { slotsView } from "../pieces/slots.js";
import { tagView } from "../pieces/tag.js";
import { thumbView } from "../pieces/thumb.js";
import { tokenView } from "../pieces/token.js";
import { emblem } from "../widgets/icon.js";
import { buttonsView } from "./buttons.js";
import { clockView } from "./clock.js";
import { counterView } from "./counter.js";
import { destinationsView } from "./destinations.js";
import { entryView } from "./entry.js";
import { fieldView } from "./field.js";
import { groupView } from "./group.js";
import { lineupView } from "./lineup.js";
import { picksView } from "./picks.js";
import { printoutView } from "./printout.js";
import { rowHeadView, rowView } from "./row.js";
import { textView } from "./text.js";

/** @import { Block } from "../engine/protocol.js" */

/**
 * Draws a block of a kind that comes in hundreds, or holds hundreds, and that few taps change.
 *
 * @template {Block} T
 * @param {T} block
 * @param {(block: T) => unknown} view A drawing that depends only on the block and the definitions.
 */
const unlessUnchanged = (block, view) =>
  guard([JSON.stringify(block), areDefinitionsLoaded], () => view(block));

/**
 * @param {Block} block
 * @returns {unknown}
 */
export function blockView(block) {
  switch (block.type) {
    case "text":
      return textView(block);
    case "buttons":
      return unlessUnchanged(block, buttonsView);
    case "counter":
      return counterView(block);
    case "field":
      return fieldView(block);
    case "entry":
      return entryView(block);
    case "group":
      return groupView(block);
    case "picks":
      return picksView(block);
    case "lineup":
      return lineupView(block);
    case "shortlist":
      return html`<rv-shortlist .block=${block}></rv-shortlist>`;
    case "clock":
      return unlessUnchanged(block, clockView);
    case "scores":
      return scoresView(block);
    case "slots":
      return slotsView(block);
    case "destinations":
      return destinationsView(block);
    case "row":
      return unlessUnchanged(block, rowView);
    case "row_head":
      return rowHeadView(block);
    case "latest_history":
      return html`<rv-latest-history></rv-latest-history>`;
    case "map":
      return html`<rv-map .block=${block}></rv-map>`;
    case "map_switch":
      return html`<rv-map-switch .map=${block.key}></rv-map-switch>`;
    case "printout":
      return printoutView(block);
    case "other_characters":
      return html`<rv-other-characters hidden .block=${block}></rv-other-characters>`;
    case "awake":
      return html`<rv-awake></rv-awake>`;
    case "condition":
      return conditionView(block);
    case "die":
      return dieView(block);
    case "heading":
      return headingView(block);
    case "item":
      return itemView(block);
    case "pips":
      return pipsView(block);
    case "figures":
      return figuresView(block);
    case "shield":
      return shieldView(block);
    case "tag":
      return tagView(block);
    case "thumb":
      return thumbView(block);
    case "token":
      return tokenView(block);
    case "emblem":
      return emblem(block.game);
  }
}

/**
 * Draws a list of blocks. Each block keeps its element, and so its focus and its open fold, when
 * others come and go.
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
