/**
 * The element that shows the odds of the roll sheet's form. The element keeps its height while the
 * odds come.
 */

import { html, nothing, render } from "lit-html";
import { prefers, togglePreference } from "../device/preferences.js";
import { engine } from "../engine/client.js";
import { answerTo, keepAsking } from "./ask.js";
import { clearBadges, showBadge } from "./badges.js";
import { chartView, headline } from "./charts.js";
import { comparisonView } from "./comparison.js";
import { pricedButtons } from "./priced-buttons.js";

/** @import { Chances, Comparison, Draft, Form } from "../engine/protocol.js" */
/** @import { Question } from "./ask.js" */

/** @param {Draft} draft */
const oddsOf = (draft) => answerTo({ op: "odds", draft });

export class OddsElement extends HTMLElement {
  /** @type {Form | undefined} */
  #form;
  #comparing = false;
  /**
   * Whether a chart has room. A form that asks for a value needs none, but room once given stays.
   */
  #hasChartRoom = false;
  /** The latest answers stay, dimmed, until the next ones come. */
  /** @type {Chances | undefined} */
  #chances;
  /** @type {Comparison | null | undefined} */
  #comparison;
  #listening = new AbortController();

  connectedCallback() {
    this.#listening = new AbortController();
    const options = { capture: true, signal: this.#listening.signal };
    // The buttons in a closed fold get their odds when the fold opens.
    this.#sheet?.addEventListener("toggle", () => this.#update(), options);
    this.#sheet?.addEventListener("close", this.#forget, options);
  }

  disconnectedCallback() {
    this.#listening.abort();
  }

  /** @param {Form} form */
  set form(form) {
    if (form.rule !== this.#form?.rule) this.#forget();
    this.#form = form;
    if (!form.ask) this.#hasChartRoom = true;
    // The roll sheet is in the middle of drawing the buttons that take badges.
    queueMicrotask(() => this.#update());
  }

  get #sheet() {
    return this.closest("dialog");
  }

  #update() {
    this.draw();
    if (this.nextQuestion()) keepAsking(this);
  }

  /** The first question, about what is on show, that has no answer yet. */
  nextQuestion() {
    if (!this.#form || !this.#sheet?.open || prefers("no-odds")) return undefined;
    for (const question of this.#questions(this.#form, this.#sheet)) {
      if (!answerTo(question)) return question;
    }
    return undefined;
  }

  /**
   * @param {Form} form
   * @param {Element} sheet
   * @returns {Generator<Question>}
   */
  *#questions(form, sheet) {
    const { draft, ready, refusal } = form;
    if (refusal) return;
    if (ready) {
      yield { op: "odds", draft: ready };
      // The neighbours of a roll that is too large would be as slow to refuse.
      if (!oddsOf(ready)?.odds?.goal) return;
    }
    yield { op: "comparison", draft };
    if (this.#comparing) {
      const rows = answerTo({ op: "comparison", draft })?.comparison?.rows ?? [];
      for (const row of rows) yield { op: "odds", draft: row.draft };
    }
    for (const priced of pricedButtons(form, sheet)) yield { op: "odds", draft: priced.draft };
  }

  draw() {
    const [form, sheet] = [this.#form, this.#sheet];
    if (!form || !sheet) return;
    clearBadges(sheet);
    this.setAttribute("aria-busy", String(this.nextQuestion() !== undefined));
    if (prefers("no-odds")) {
      render(this.#view(nothing, nothing), this);
      return;
    }
    const answer = form.ready ? oddsOf(form.ready) : {};
    const compared = answerTo({ op: "comparison", draft: form.draft });
    if (answer) this.#chances = answer.odds;
    if (compared) this.#comparison = compared.comparison;
    else if (!form.refusal && !this.nextQuestion()) this.#comparison = null;
    let goal = this.#chances?.goal;
    // The comparison is asked for after the form's own odds, which a badge's arrow needs, and
    // never for a form that is refused or too large.
    const priced = compared ? pricedButtons(form, sheet) : [];
    for (const { button, draft } of priced) {
      const after = oddsOf(draft)?.odds;
      showBadge(button, after, answer?.odds?.goal);
      if (form.ask) goal ??= after?.goal;
    }
    const waiting = !answer && engine.state !== "failed";
    const chart = this.#chances ? chartView(this.#chances.chart) : nothing;
    this.toggleAttribute("data-stale", !answer);
    render(this.#view(headline(form, this.#chances, goal?.name, waiting), chart), this);
  }

  /**
   * @param {unknown} head
   * @param {unknown} chart
   */
  #view(head, chart) {
    const off = prefers("no-odds");
    const comparison = off ? null : this.#comparison;
    const open = Boolean(comparison && this.#comparing);
    return html`
      <div class="rv-odds" role="group" aria-label="Chances" ?data-short=${off || !this.#hasChartRoom}>
        <div class="rv-odds-head">
          <p>${head}</p>
          ${comparison ? html`<button type="button" aria-expanded=${open} @click=${this.#compare}>${comparison.label}</button>` : nothing}
          <button type="button" aria-label=${off ? nothing : "Ocultar chances"} @click=${this.#toggle}>${off ? "Mostrar chances" : "Ocultar"}</button>
        </div>
        ${chart}
      </div>
      ${comparison && open ? comparisonView(comparison, oddsOf) : nothing}
    `;
  }

  #forget = () => {
    this.#comparing = false;
    this.#hasChartRoom = false;
    this.#chances = undefined;
    this.#comparison = undefined;
  };

  #toggle = () => {
    togglePreference("no-odds");
    this.#update();
  };

  #compare = () => {
    this.#comparing = !this.#comparing;
    this.#update();
    if (this.#comparing) this.scrollIntoView({ block: "start" });
  };
}
