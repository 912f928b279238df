/**
 * The "shortlist" block shows the few options that serve a roll best, and a button for the rest.
 *
 * It is drawn at once, with the first options that the engine lists. When their odds have come,
 * a better one takes a worse one's place, unless the player has begun to choose.
 */

import { html, nothing, render } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { runAction } from "../actions/run-action.js";
import { blocksView } from "../blocks/blocks.js";
import { prefers } from "../device/preferences.js";
import { oddsOf } from "./ask.js";
import { chanceText } from "./chance-words.js";
import { optionView } from "./option.js";

/** @import { Chances, Draft, Option, Shortlist } from "../engine/protocol.js" */

/** @param {Option} option */
const titleOf = (option) => option.title;

/** @param {Option} option Its chance on each of its tries, added up. */
const worthOf = ({ ranked_by, tries }) =>
  ((ranked_by && oddsOf(ranked_by)?.odds?.goal?.chance) ?? 0) * (tries ?? 1);

export class ShortlistElement extends HTMLElement {
  /** @type {Shortlist | undefined} */
  #block;
  /** @type {string[]} The titles of the options that have a place, in their places. */
  #placed = [];
  /** Whether the places are final, for the roll that the baseline describes. */
  #isSettled = false;
  #showsAll = false;
  /** @type {Map<string, Chances | undefined>} Each option's latest odds stay until the next come. */
  #chances = new Map();
  /** @type {Draft | null} The form's own roll, whose odds are those of a ticked option. */
  #current = null;

  connectedCallback() {
    // A finger that is on its way down has chosen what it sees.
    this.onpointerdown = this.onkeydown = () => {
      this.#isSettled = true;
    };
  }

  /** @param {Shortlist} block */
  set block(block) {
    const isSameRoll = JSON.stringify(block.baseline) === JSON.stringify(this.#block?.baseline);
    if (block.rest) this.#showsAll &&= block === this.#block;
    const bringsTheRest = Boolean(this.#block?.rest) && !block.rest;
    this.#block = block;
    if (!isSameRoll) {
      this.#isSettled = false;
      this.#chances.clear();
    }
    this.draw(this.#current);
    if (bringsTheRest) this.#scrollToRest();
  }

  /** @param {Shortlist} block */
  #isPriced(block) {
    return block.priced && !prefers("no-odds");
  }

  /**
   * Gives the places to the ticked options and then to the best. One that keeps a place stays in it.
   *
   * @param {Shortlist} block
   */
  #place(block) {
    const ranked = block.options.filter((option) => option.ranked_by);
    const hasOdds = ranked.every(({ ranked_by }) => ranked_by && oddsOf(ranked_by));
    const hadPlace = (/** @type {Option} */ option) => Number(this.#placed.includes(option.title));
    if (hasOdds && this.#isPriced(block)) {
      ranked.sort((a, b) => worthOf(b) - worthOf(a));
      this.#isSettled = true;
    } else {
      ranked.sort((a, b) => hadPlace(b) - hadPlace(a));
    }
    const ticked = block.options.filter(({ action }) => action.selected);
    const mayLead = ticked.filter((option) => !this.#showsAll || hadPlace(option));
    const chosen = [...new Set([...mayLead, ...ranked])].slice(0, block.places).map(titleOf);
    const newcomers = block.options
      .map(titleOf)
      .filter((title) => chosen.includes(title) && !this.#placed.includes(title));
    const kept = this.#placed.map((title) => (chosen.includes(title) ? title : newcomers.shift()));
    this.#placed = [...kept.filter((title) => title !== undefined), ...newcomers];
  }

  /** @param {Shortlist} block */
  #split({ options }) {
    const placed = this.#placed.flatMap((title) => options.filter((each) => each.title === title));
    const rest = options.filter((option) => !placed.includes(option));
    if (this.#showsAll) return { short: placed, rest };
    return { short: [...placed, ...rest.filter(({ action }) => action.selected)], rest: [] };
  }

  /** @param {Option} option */
  #draftOf({ action }) {
    if (action.refusal) return undefined;
    return action.selected ? (this.#current ?? undefined) : action.form;
  }

  /**
   * The drafts whose odds the list needs, the most pressing first.
   *
   * @returns {Generator<Draft>}
   */
  *questions() {
    const block = this.#block;
    if (!block || !this.#isPriced(block)) return;
    if (!this.#isSettled) yield* block.options.flatMap(({ ranked_by }) => ranked_by ?? []);
    const { short, rest } = this.#split(block);
    yield* short.flatMap((option) => this.#draftOf(option) ?? []);
    yield block.baseline;
    yield* rest.flatMap((option) => this.#draftOf(option) ?? []);
  }

  /** @param {Draft | null} current The form's own roll. */
  draw(current) {
    const block = this.#block;
    if (!block) return;
    this.#current = current;
    if (!this.#isSettled) this.#place(block);
    const { short, rest } = this.#split(block);
    const sections = [...new Set(rest.map((option) => option.section ?? ""))];
    /** @param {string} section */
    const sectionView = (section) => html`
      ${section ? html`<h3>${section}</h3>` : nothing}
      ${this.#card(
        block,
        section || "Outras",
        rest.filter((option) => (option.section ?? "") === section),
      )}
    `;
    render(
      html`
        <div class="rv-shortlist-head"><h3>${block.label}</h3>${this.#baselineView(block)}</div>
        ${this.#card(block, block.label, short)}
        <div class="rv-shortlist-foot">
          <div class="rv-blocks">${blocksView(block.blocks)}</div>
          <button type="button" class="rv-button" data-style="link" aria-expanded=${this.#showsAll} @click=${this.#toggleAll}>Todas</button>
        </div>
        ${sections.map(sectionView)}
      `,
      this,
    );
  }

  /** @param {Shortlist} block */
  #baselineView(block) {
    const odds = this.#isPriced(block) && block.none ? oddsOf(block.baseline)?.odds : undefined;
    const goal = odds?.goal;
    return goal
      ? html`<small>${block.none}, <b>${chanceText(odds)}</b> de ${goal.name}</small>`
      : nothing;
  }

  /**
   * @param {Shortlist} block
   * @param {string} name
   * @param {Option[]} options
   */
  #card(block, name, options) {
    /** @param {Option} option */
    const view = (option) => {
      const draft = this.#isPriced(block) ? this.#draftOf(option) : undefined;
      const answer = draft ? oddsOf(draft) : {};
      if (answer) this.#chances.set(option.title, answer.odds);
      return optionView(option, this.#chances.get(option.title));
    };
    return html`<div class="rv-shortlist-card" role="group" aria-label=${name}>${repeat(options, titleOf, view)}</div>`;
  }

  /** @param {Event} event */
  #toggleAll = (event) => {
    this.#showsAll = !this.#showsAll;
    if (this.#showsAll && this.#block?.rest) runAction(this.#block.rest, event);
    this.draw(this.#current);
    this.dispatchEvent(new Event("toggle"));
    this.#scrollToRest();
  };

  #scrollToRest() {
    if (this.#showsAll)
      this.querySelector(".rv-shortlist-foot")?.scrollIntoView({ block: "start" });
  }
}
