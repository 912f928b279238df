/**
 * The roll sheet is the dialog that a chip opens. It is not modal: the dock stays in reach, and so
 * do the rules beside it on a wide screen.
 */

import { html, nothing, render } from "lit-html";
import { runAction } from "../actions/run-action.js";
import { store } from "../campaign/store.js";
import { loadDefinitions } from "../definitions/definitions.js";
import { prefers, togglePreference } from "../device/preferences.js";
import { engine } from "../engine/client.js";
import { replyTableFor } from "../first-tap/reply-tables.js";
import { closeOnBack } from "../site/navigation.js";
import { actionButton } from "../widgets/action-button.js";
import { icon } from "../widgets/icon.js";
import { rollSheetContent, waitingContent } from "./content.js";
import { UnansweredTap } from "./unanswered-tap.js";

/** @import { Draft, Reply } from "../engine/protocol.js" */
/** @import { Showing } from "./content.js" */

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
  #tap = new UnansweredTap(() => this.#reveal());
  /** @type {string | undefined} */
  #shownRule;
  /** @type {(() => void) | null} This is null while the roll sheet is closed. */
  #stopClosingOnBack = null;

  connectedCallback() {
    engine.addEventListener("change", () => {
      this.#tap.resume();
      this.#render();
    });
    // A roll from before a reload has turned out to need its form.
    store.addEventListener("form", (event) => {
      if (document.hidden || this.#stopClosingOnBack) return;
      this.#open(this);
      this.#show({ view: "form", form: /** @type {CustomEvent} */ (event).detail });
    });
    store.addEventListener("change", () => {
      if (this.#stopClosingOnBack) this.#render();
    });
    this.#render();
  }

  /**
   * @param {Draft} draft
   * @param {HTMLElement} source
   */
  roll(draft, source) {
    const roll = JSON.stringify(draft);
    this.#open(source);
    // A second tap on a roll that is waiting asks for the engine, and not for another roll.
    if (this.#tap.waitsFor(roll)) {
      this.#tap.retry();
      return;
    }
    const fetching = firstTapTable(draft);
    const label = `Rolar ${this.#tap.chip === source ? source.textContent?.trim() : draft.text}`;
    const receipt = store.roll(draft, label, prefers("physical"), fetching);
    this.#tap.follow(roll, receipt, ({ form, refusal }) => {
      if (refusal) this.#show({ view: "box", refusal, typed: draft.text });
      else this.#show(form ? { view: "form", form } : { view: "roll" });
    });
    fetching?.then((table) => {
      for (const text of Object.keys(table?.leads ?? {})) replyTableFor({ text });
    });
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
    this.#tap.drop();
    this.#show({ view: "roll" });
  }

  /**
   * @param {string} game
   * @param {HTMLElement} source
   */
  showBox(game, source) {
    this.#open(source);
    this.#tap.drop();
    this.#show({ view: "box", game });
    // On a phone the keyboard would hide the buttons.
    if (matchMedia("(pointer: fine)").matches) this.#box?.focus({ preventScroll: true });
  }

  get #box() {
    return /** @type {HTMLInputElement | null} */ (this.querySelector(".rv-roll-box input"));
  }

  #goToBox = () => {
    this.#box?.scrollIntoView({ block: "start" });
    this.#box?.focus({ preventScroll: true });
  };

  get #dialog() {
    return /** @type {HTMLDialogElement} */ (this.querySelector("dialog"));
  }

  /** @param {HTMLElement} source */
  #open(source) {
    if (!this.contains(source) && source.isConnected) {
      this.#tap.mark(null);
      this.#tap.opener = source;
    }
    this.#stopClosingOnBack ??= closeOnBack(this.close);
    store.isRollSheetOpen = true;
    loadDefinitions().then(() => this.#render());
  }

  close = () => {
    if (!this.#stopClosingOnBack) return;
    this.#stopClosingOnBack();
    this.#stopClosingOnBack = null;
    store.isRollSheetOpen = false;
    store.watch(this, null);
    this.#dialog.close();
    this.#tap.opener?.focus({ preventScroll: true });
  };

  /** @param {Showing} showing */
  #show(showing) {
    this.#showing = { ...showing, opening: Symbol("opening") };
    if (showing.view !== "panel") store.watch(this, null);
    // Partial views have no default form, and may lack that of the latest roll.
    const lacksForm = showing.view === "roll" && !store.views?.last?.form;
    if (showing.view === "box" || lacksForm) store.completeViews();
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
      this.querySelector(
        this.#showing.refusal ? ".rv-roll-box input" : "footer [data-style=primary]",
      ) ?? this.#dialog;
    /** @type {HTMLElement} */ (target).focus({ preventScroll: true });
  }

  /**
   * @param {HTMLElement} source
   * @param {() => Promise<Reply>} ask
   * @param {(reply: Reply) => void} receive
   */
  #request(source, ask, receive) {
    this.#open(source);
    this.#tap.ask(ask, (reply) => {
      receive(reply);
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
    if (!physical && paused?.physical && paused.cancel) runAction(paused.cancel, event);
    else if (physical && !paused && form?.ready && !form.costly) this.roll(form.ready, this);
    this.#render();
  };

  #content() {
    if (this.#tap.state) return waitingContent(this.#tap);
    return rollSheetContent(this.#showing, store.views, (text) => this.roll({ text }, this));
  }

  #render() {
    const waiting = this.#tap.state !== null;
    const { title, tools, isBoxBelow, body, footer, rule, game } = this.#content();
    this.#shownRule = rule ?? this.#shownRule;
    const hadFocus = this.contains(document.activeElement);
    const physical = actionButton(
      { label: "Dados físicos", style: "switch", selected: prefers("physical") },
      this.#togglePhysical,
    );
    render(
      html`
        <dialog class="rv-sheet" data-game=${game ?? nothing} ?data-waiting=${waiting} aria-labelledby="rv-sheet-title" tabindex="-1">
          <header role="none">
            <h2 id="rv-sheet-title">${title}</h2>
            ${isBoxBelow ? html`<button type="button" class="rv-icon-button" aria-label="Escrever uma rolagem" title="Escrever uma rolagem" @click=${this.#goToBox}>${icon("pen")}</button>` : nothing}
            ${tools ?? (this.#showing.view === "panel" || waiting ? nothing : physical)}
            <button type="button" class="rv-icon-button" aria-label="Fechar" @click=${this.close}>${icon("close")}</button>
          </header>
          <div class="rv-sheet-body">${body}${tools ? html`<div class="rv-dice-kind">${physical}</div>` : nothing}</div>
          <footer role="none">${footer}</footer>
        </dialog>
      `,
      this,
    );
    if (hadFocus && !this.contains(document.activeElement))
      this.#dialog.focus({ preventScroll: true });
  }
}
