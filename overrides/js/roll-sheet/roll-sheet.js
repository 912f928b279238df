/**
 * The roll sheet is the dialog that a chip opens. It is not modal: the rules above it stay readable
 * and tappable.
 */

import { html, nothing, render } from "lit-html";
import { runAction } from "../actions/run-action.js";
import { store } from "../campaign/store.js";
import { loadDefinitions } from "../definitions/definitions.js";
import { prefers, togglePreference } from "../device/preferences.js";
import { engine } from "../engine/client.js";
import { replyTableFor } from "../first-tap/reply-tables.js";
import { closeOnBack } from "../site/navigation.js";
import { icon } from "../widgets/icon.js";
import { rollSheetContent, waitingContent } from "./content.js";
import { WaitingTap } from "./waiting-tap.js";

/** @import { Draft, Reply, ReplyTable } from "../engine/protocol.js" */
/** @import { Showing } from "./content.js" */

/**
 * A tap whose reply table takes longer than this is kept for the engine, and shows its progress.
 */
const MAX_REPLY_TABLE_WAIT_MS = 3000;

/**
 * Waits for a reply table and for the store, which an earlier tap may hold until the engine comes.
 *
 * @param {Promise<ReplyTable | null>} fetching
 * @returns {Promise<ReplyTable | null>} Null if that takes too long.
 */
const waitForReplyTable = (fetching) =>
  Promise.race([
    store.answered.then(() => fetching),
    new Promise((resolve) => setTimeout(resolve, MAX_REPLY_TABLE_WAIT_MS, null)),
  ]);

/**
 * The reply table that may answer a roll as a first tap, or null if the roll needs the engine.
 *
 * @param {Draft} draft
 */
function firstTapTable(draft) {
  if (engine.state === "ready" || prefers("physical") || draft.actor) return null;
  return replyTableFor(draft);
}

export class RollSheet extends HTMLElement {
  /** @type {Showing} */
  #showing = { view: "box" };
  #tap = new WaitingTap(() => this.#reveal());
  /** @type {string | undefined} */
  #shownRule;
  /** @type {(() => void) | null} This is null while the roll sheet is closed. */
  #stopClosingOnBack = null;

  connectedCallback() {
    engine.addEventListener("change", () => {
      const waitEnded = this.#tap.resume();
      if (!waitEnded) this.#render();
    });
    store.addEventListener("change", () => this.#render());
    this.#render();
  }

  /**
   * @param {Draft} draft
   * @param {HTMLElement} source
   */
  async roll(draft, source) {
    const fetching = firstTapTable(draft);
    /** @type {Reply | null} */
    let firstTap = null;
    if (fetching) {
      this.#open(source);
      const isLatest = this.#tap.begin();
      const table = await waitForReplyTable(fetching);
      if (table && isLatest()) firstTap = await store.rollFirstTap(draft, table);
      if (!isLatest()) return;
      if (table && (firstTap?.changed || firstTap?.form))
        return this.#showFirstTap(firstTap, table);
    }
    this.#request(
      source,
      // Faces that no row of the reply table has are stored already, and the engine finishes them.
      () => (firstTap ? store.query({ op: "view" }) : store.roll(draft, prefers("physical"))),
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
  #showFirstTap({ form }, table) {
    this.#tap.drop();
    this.#show(form ? { view: "form", form } : { view: "roll" });
    for (const text of Object.keys(table.leads)) replyTableFor({ text });
    // Follow-ups need the engine, and even a browser that saves data has now asked.
    if (engine.state === "idle") engine.start();
  }

  /**
   * Shows a roll's form. A control of the form on show changes that form in place. Any other
   * button, or one that leads to another kind of roll, starts a new form.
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
    this.#stopClosingOnBack ??= closeOnBack(this.#close);
    loadDefinitions().then(() => this.#render());
  }

  #close = () => {
    this.#stopClosingOnBack?.();
    this.#stopClosingOnBack = null;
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

  /**
   * Opens the dialog, with the focus where Enter rolls again or a refused text can be corrected.
   */
  #reveal() {
    this.#render();
    if (!this.#stopClosingOnBack) return;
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

  /**
   * Switches the kind of dice, and starts the roll on show over, unless that would charge it twice.
   */
  #togglePhysical = (/** @type {Event} */ event) => {
    const physical = togglePreference("physical");
    const { paused, last } = store.views ?? {};
    const form = this.#showing.view === "roll" ? (this.#showing.form ?? last?.form) : null;
    if (!physical && paused?.physical) runAction(paused.cancel, event);
    else if (physical && !paused && form?.ready && !form.costly) this.roll(form.ready, this);
    this.#render();
  };

  #content() {
    const { retry, failed, chip } = this.#tap;
    if (retry) return waitingContent(chip?.textContent, failed ? retry : null);
    return rollSheetContent(this.#showing, store.views, (text) => this.roll({ text }, this));
  }

  #render() {
    const waiting = this.#tap.retry !== null;
    const { title, body, footer, rule } = this.#content();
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
