/**
 * The element that shows the odds of the roll sheet's form, and asks for those of its buttons. The
 * element keeps its height while the odds come.
 */

import { html, nothing, render } from "lit-html";
import { prefers, togglePreference } from "../device/preferences.js";
import { engine } from "../engine/client.js";
import { icon } from "../widgets/icon.js";
import { keepAsking, oddsOf } from "./ask.js";
import { clearBadges, showBadge } from "./badges.js";
import { chartView, headline } from "./charts.js";
import { pricedButtons } from "./priced-buttons.js";

/** @import { Chances, Draft, Form, Goal } from "../engine/protocol.js" */
/** @import { ShortlistElement } from "./shortlist.js" */

export class OddsElement extends HTMLElement {
  /** @type {Form | undefined} */
  #form;
  /** Whether a full form's one line of odds has been opened. */
  #isOpen = false;
  /**
   * Whether a chart has room. A form that asks for a value needs none, but room once given stays.
   */
  #hasChartRoom = false;
  /** The latest answers stay, dimmed, until the next ones come. */
  /** @type {Chances | undefined} */
  #chances;
  /** @type {Goal | null | undefined} */
  #before;
  #listening = new AbortController();

  connectedCallback() {
    this.#listening = new AbortController();
    const options = { capture: true, signal: this.#listening.signal };
    // The buttons in a closed fold get their odds when the fold opens.
    this.#sheet?.addEventListener("toggle", () => this.#update(), options);
    this.#sheet?.addEventListener("close", this.#forget, options);
    // The next form may have no odds, and be drawn on the same buttons.
    const sheet = this.#sheet;
    options.signal.addEventListener("abort", () => sheet && clearBadges(sheet));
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

  get #shortlist() {
    return /** @type {ShortlistElement | null | undefined} */ (
      this.#sheet?.querySelector("rv-shortlist")
    );
  }

  #update() {
    this.draw();
    if (this.nextQuestion()) keepAsking(this);
  }

  /** The first draft on show whose odds have not come yet. */
  nextQuestion() {
    if (!this.#form || !this.#sheet?.open || prefers("no-odds")) return undefined;
    if (this.closest("details:not([open])")) return undefined;
    for (const draft of this.#questions(this.#form, this.#sheet)) {
      if (!oddsOf(draft)) return draft;
    }
    return undefined;
  }

  /**
   * @param {Form} form
   * @param {Element} sheet
   * @returns {Generator<Draft>}
   */
  *#questions(form, sheet) {
    const { ready, baseline, refusal } = form;
    if (refusal) return;
    if (ready) {
      yield ready;
      // The neighbours of a roll that is too large would be as slow to refuse.
      if (!oddsOf(ready)?.odds?.goal) return;
      if (baseline) yield baseline;
    }
    yield* this.#shortlist?.questions() ?? [];
    for (const priced of pricedButtons(form, sheet)) yield priced.draft;
  }

  draw() {
    const [form, sheet] = [this.#form, this.#sheet];
    if (!form || !sheet) return;
    clearBadges(sheet);
    this.#shortlist?.draw(form.ready ?? form.draft);
    this.setAttribute("aria-busy", String(this.nextQuestion() !== undefined));
    if (prefers("no-odds")) {
      render(this.#view(form, form.full ? form.preview : nothing), this);
      return;
    }
    const answer = form.ready ? oddsOf(form.ready) : {};
    if (answer) {
      this.#chances = answer.odds;
      this.#before = form.baseline && oddsOf(form.baseline)?.odds?.goal;
    }
    let goalOfButtons;
    // A badge's arrow needs the form's own odds.
    for (const { button, draft } of answer && !form.refusal ? pricedButtons(form, sheet) : []) {
      const after = oddsOf(draft)?.odds;
      showBadge(button, after, answer?.odds?.goal);
      goalOfButtons ??= after?.goal?.name;
    }
    this.toggleAttribute("data-stale", !answer);
    let head = headline(this.#chances, this.#before, !answer && engine.state !== "failed");
    if (form.ask) head = goalOfButtons ? `Nos botões: chance de ${goalOfButtons}` : "Chances";
    // With no odds to show, a full form's line says what will be rolled.
    if (form.full && !form.ask && answer && !answer.odds) head = form.preview;
    render(this.#view(form, head), this);
  }

  /**
   * @param {Form} form
   * @param {unknown} head
   */
  #view(form, head) {
    const off = prefers("no-odds");
    const chances = off ? undefined : this.#chances;
    const folds = form.full && !off && !form.ask;
    const isFolded = folds && !this.#isOpen;
    const hide = html`<button type="button" aria-label=${off ? nothing : "Ocultar chances"} @click=${this.#toggle}>${off ? "Mostrar chances" : "Ocultar"}</button>`;
    const otherwise = isFolded ? (chances?.otherwise ?? []) : [];
    const unfold = html`
      <button type="button" aria-expanded=${this.#isOpen} @click=${this.#unfold}>
        <span class="rv-spoken">Todos os resultados</span>
        <span class="rv-odds-otherwise">${otherwise.map((line) => html`<span>${line}</span>`)}</span>
        ${icon("down")}
      </button>
    `;
    return html`
      <div class="rv-odds" role="group" aria-label="Chances" ?data-short=${off || isFolded || !this.#hasChartRoom || (form.full && !chances)}>
        <div class="rv-odds-head">
          <p>${head}</p>
          ${folds && chances ? unfold : nothing}
          ${folds && (isFolded || !chances) ? nothing : hide}
        </div>
        ${chances && !isFolded ? chartView(chances.chart) : nothing}
        ${folds && chances && this.closest("footer") ? html`<p class="rv-preview" ?hidden=${isFolded}>${form.preview}</p>` : nothing}
      </div>
    `;
  }

  #forget = () => {
    this.#isOpen = false;
    this.#hasChartRoom = false;
    this.#chances = undefined;
    this.#before = undefined;
  };

  #toggle = () => {
    togglePreference("no-odds");
    this.#update();
  };

  #unfold = () => {
    this.#isOpen = !this.#isOpen;
    this.draw();
  };
}
