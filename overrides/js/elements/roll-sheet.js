/** The sheet that a chip opens. It is not modal: the rules above it stay readable and tappable. */

import { html, nothing, render } from "lit-html";
import { act } from "../actions.js";
import { tableFor } from "../campaign/early.js";
import { store } from "../campaign/store.js";
import { engine } from "../engine/client.js";
import { closeOnBack } from "../navigation.js";
import { loadNotes } from "../notes.js";
import { prefers, togglePreference } from "../preferences.js";
import { icon } from "../views/icon.js";
import { keptContent, sheetContent } from "../views/sheet-content.js";
import { KeptTap } from "./kept-tap.js";

/** @import { ReplyTable } from "../campaign/early.js" */
/** @import { Draft, Reply } from "../protocol.js" */
/** @import { Showing } from "../views/sheet-content.js" */

/** A tap whose reply table takes longer than this is kept for the engine, and shows its progress. */
const TABLE_PATIENCE_MS = 3000;

/**
 * The table, once it can be used: an earlier tap may be holding the store until the engine comes.
 *
 * @param {Promise<ReplyTable | null>} fetching
 * @returns {Promise<ReplyTable | null>} Null if that takes too long.
 */
const inTime = (fetching) =>
  Promise.race([
    store.answered.then(() => fetching),
    new Promise((resolve) => setTimeout(resolve, TABLE_PATIENCE_MS, null)),
  ]);

export class RollSheet extends HTMLElement {
  /** @type {Showing} */
  #showing = { view: "box" };
  #tap = new KeptTap(() => this.#reveal());
  /** @type {string | undefined} */
  #shownRule;
  /** @type {(() => void) | null} Set while open. */
  #leaveHistory = null;

  connectedCallback() {
    engine.addEventListener("change", () => this.#tap.resume() || this.#render());
    store.addEventListener("change", () => this.#render());
    this.#render();
  }

  /**
   * @param {Draft} draft
   * @param {HTMLElement} source
   */
  async roll(draft, source) {
    const fetching =
      engine.state !== "ready" && !prefers("physical") && !draft.actor && tableFor(draft);
    /** @type {Reply | null} */
    let early = null;
    if (fetching) {
      this.#open(source);
      const isLatest = this.#tap.begin();
      const table = await inTime(fetching);
      if (table && isLatest()) early = await store.rollEarly(draft, table);
      if (!isLatest()) return;
      if (table && (early?.changed || early?.form)) return this.#showEarly(early, table);
    }
    this.#request(
      source,
      // Past a table's edge, the faces are stored already and the engine has only to finish them.
      () => (early ? store.query({ op: "view" }) : store.roll(draft, prefers("physical"))),
      ({ form, refusal }) => {
        if (refusal) this.#show({ view: "box", refusal, typed: draft.text });
        else this.#show(form ? { view: "form", form } : { view: "roll" });
      },
    );
  }

  /**
   * @param {Reply} reply
   * @param {ReplyTable} table
   */
  #showEarly({ form }, table) {
    this.#tap.drop();
    this.#show(form ? { view: "form", form } : { view: "roll" });
    for (const text of Object.keys(table.leads)) tableFor({ text });
    // The next steps need it, and even a browser that saves data has now asked.
    if (engine.state === "idle") engine.start();
  }

  /**
   * A control of the form on show changes it in place; any other button, or one that leads
   * to another kind of roll, starts a new one.
   *
   * @param {Draft} draft
   * @param {HTMLElement} source
   */
  showForm(draft, source) {
    const inPlace = source.closest("[data-form]") !== null;
    this.#request(
      source,
      () => store.query({ op: "form", ...draft }),
      ({ form, refusal }) => {
        if (!form) this.#show({ view: "box", refusal, typed: draft.text });
        else if (!inPlace || form.rule !== this.#shownRule) this.#show({ view: "form", form });
        else this.#showing = { ...this.#showing, form, refusal: undefined };
      },
    );
  }

  /**
   * @param {string} panel
   * @param {HTMLElement} source
   */
  showPanel(panel, source) {
    store.watch(this, panel);
    this.#request(
      source,
      async () => ({}),
      () => this.#show({ view: "panel", panel }),
    );
  }

  /** @param {HTMLElement} source */
  showRoll(source) {
    this.#open(source);
    this.#show({ view: "roll" });
  }

  /**
   * @param {string} game
   * @param {HTMLElement} source
   */
  showBox(game, source) {
    this.#open(source);
    this.#show({ view: "box", game });
    // On a phone the keyboard would hide the buttons.
    if (matchMedia("(pointer: fine)").matches) this.querySelector("input")?.focus();
  }

  get #dialog() {
    return /** @type {HTMLDialogElement} */ (this.querySelector("dialog"));
  }

  /** @param {HTMLElement} source */
  #open(source) {
    if (!this.contains(source) && source.isConnected) {
      this.#tap.mark(null);
      this.#tap.opener = source;
    }
    this.#leaveHistory ??= closeOnBack(this.#close);
    loadNotes().then(() => this.#render());
  }

  #close = () => {
    this.#leaveHistory?.();
    this.#leaveHistory = null;
    store.watch(this, null);
    this.#dialog.close();
    this.#tap.opener?.focus({ preventScroll: true });
  };

  /** @param {Showing} showing */
  #show(showing) {
    this.#showing = showing;
    if (this.#tap.failed) this.#tap.drop();
    if (showing.view !== "panel") store.watch(this, null);
    this.#reveal();
  }

  /** Focus goes where Enter rolls again, or where a refused text can be corrected. */
  #reveal() {
    this.#render();
    if (!this.#leaveHistory) return;
    if (!this.#dialog.open) this.#dialog.show();
    this.querySelector(".rv-sheet-body")?.scrollTo(0, 0);
    const target =
      this.querySelector(this.#showing.refusal ? "input" : ".rv-primary") ?? this.#dialog;
    /** @type {HTMLElement} */ (target).focus({ preventScroll: true });
  }

  /**
   * @param {HTMLElement} source
   * @param {() => Promise<Reply>} ask
   * @param {(reply: Reply) => void} receive
   */
  #request(source, ask, receive) {
    this.#open(source);
    this.#tap.run(async () => {
      receive(await ask());
      this.#render();
    });
  }

  /** The roll on show starts over with the other kind of dice, unless that would charge it twice. */
  #togglePhysical = (/** @type {Event} */ event) => {
    const physical = togglePreference("physical");
    const { paused, last } = store.views ?? {};
    const form = this.#showing.view === "roll" ? (this.#showing.form ?? last?.form) : null;
    if (!physical && paused?.physical) act(paused.cancel, event);
    else if (physical && !paused && form?.ready && !form.costly) this.roll(form.ready, this);
    this.#render();
  };

  #render() {
    const waiting = this.#tap.retry;
    const { title, body, footer, rule } = waiting
      ? keptContent(this.#tap.chip?.textContent, this.#tap.failed ? waiting : null)
      : sheetContent(this.#showing, store.views, (text) => this.roll({ text }, this));
    this.#shownRule = rule ?? this.#shownRule;
    const hadFocus = this.contains(document.activeElement);
    const physical = html`
      <button type="button" class="rv-toggle" aria-pressed=${prefers("physical")} @click=${this.#togglePhysical}>
        Dados físicos
      </button>
    `;
    render(
      html`
        <dialog class="rv-sheet" aria-labelledby="rv-sheet-title" tabindex="-1">
          <header role="none">
            <h2 id="rv-sheet-title">${title}</h2>
            ${this.#showing.view === "panel" || waiting ? nothing : physical}
            <button type="button" class="rv-icon-button" aria-label="Fechar" @click=${this.#close}>${icon("close")}</button>
          </header>
          <div class="rv-sheet-body">${body}</div>
          <footer role="none">${footer}</footer>
        </dialog>
      `,
      this,
    );
    if (hadFocus && !this.contains(document.activeElement))
      this.#dialog.focus({ preventScroll: true });
  }
}
