/**
 * The element that shows the odds of the roll sheet's form. The element keeps its height while the
 * odds come.
 */

import { html, nothing, render } from "lit-html";
import { prefers, togglePreference } from "../device/preferences.js";
import { engine } from "../engine/client.js";
import { answerTo, keepAsking } from "./ask.js";
import { buttonOf, clearBadges, showBadge } from "./badges.js";
import { chartView, headline } from "./charts.js";
import { comparisonView } from "./comparison.js";

/** @import { Draft, Form } from "../engine/protocol.js" */
/** @import { Chances, Choices, Question } from "./ask.js" */

/** @param {Draft} draft */
const oddsOf = (draft) => answerTo({ op: "odds", draft });

/** @type {(draft: Draft, sheet: Element) => Question} */
const choicesOf = (draft, sheet) => ({
  op: "choices",
  draft,
  unfolded: sheet.querySelector("[data-form] details[open]") !== null,
});

/**
 * The words that start a form's text, as in "sw: ataque". The form's controls change only the rest.
 */
const kindOf = (/** @type {Form | undefined} */ form) =>
  form?.draft.text.match(/^\S+ \p{L}*/u)?.[0];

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
  /** @type {Choices | undefined} */
  #choices;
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
    if (kindOf(form) !== kindOf(this.#form)) this.#forget();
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
  *#questions({ draft, ready, refusal }, sheet) {
    if (refusal) return;
    if (ready) {
      yield { op: "odds", draft: ready };
      // The neighbours of a roll that is too large would be as slow to refuse.
      if (!oddsOf(ready)?.odds?.goal) return;
    }
    yield choicesOf(draft, sheet);
    const choices = answerTo(choicesOf(draft, sheet))?.choices;
    const rows = (this.#comparing && choices?.comparison?.rows) || [];
    for (const each of [...rows, ...(choices?.taps ?? [])]) yield { op: "odds", draft: each.draft };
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
    const choices = answerTo(choicesOf(form.draft, sheet))?.choices;
    if (answer) this.#chances = answer.odds;
    if (choices || (!form.refusal && !this.nextQuestion())) this.#choices = choices;
    let goal = this.#chances?.goal;
    for (const tap of choices?.taps ?? []) {
      const [button, after] = [buttonOf(sheet, tap), oddsOf(tap.draft)?.odds];
      if (button) showBadge(button, after, answer?.odds?.goal);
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
    const comparison = off ? null : this.#choices?.comparison;
    const open = Boolean(comparison && this.#comparing);
    return html`
      <div class="rv-odds" role="group" aria-label="Chances" ?data-short=${off || !this.#hasChartRoom}>
        <div class="rv-odds-head">
          <p>${head}</p>
          ${comparison ? html`<button type="button" aria-expanded=${open} @click=${this.#compare}>Comparar manobras</button>` : nothing}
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
    this.#choices = undefined;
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
