/** The sheet that a chip opens. It is not modal: the rules above it stay readable and tappable. */

import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { engine } from "../engine/client.js";
import { lastRoll } from "../last-roll.js";
import { closeOnBack } from "../navigation.js";
import { loadNotes } from "../notes.js";
import { failureView, waitingView } from "../views/engine-status.js";
import { askView, controlsView, refusalView } from "../views/form.js";
import { icon } from "../views/icon.js";
import { stepsView, verdictView } from "../views/result.js";
import { rollBox, startersView } from "../views/roll-box.js";

/** @import { Form, Refusal, Reply } from "../protocol.js" */
/** @typedef {{ op: "roll" | "form", text: string }} Request */

export class RollSheet extends HTMLElement {
  /** @type {"box" | "form" | "result"} */
  #view = "box";
  /** @type {Form | null} */
  #form = null;
  /** @type {Refusal | null} */
  #refusal = null;
  #text = "";
  #title = "";
  /** @type {Request | null} The latest tap, kept until the engine has answered it. */
  #pending = null;
  #failed = false;
  /** @type {HTMLElement | null} */
  #opener = null;
  /** @type {(() => void) | null} Set while open. */
  #leaveHistory = null;

  connectedCallback() {
    engine.addEventListener("change", () => this.#engineChanged());
    lastRoll.addEventListener("change", () => this.#render());
    this.#render();
  }

  /**
   * @param {string} text
   * @param {HTMLElement} chip
   */
  rollChip(text, chip) {
    this.#title = chip.textContent ?? "";
    this.#open(chip);
    this.#roll(text);
  }

  /** @param {HTMLElement} opener */
  showBox(opener) {
    this.#show("box", null, opener);
    // On a phone the keyboard would hide the buttons.
    if (matchMedia("(pointer: fine)").matches) this.querySelector("input")?.focus();
  }

  /** @param {HTMLElement} opener */
  showLast(opener) {
    if (lastRoll.value) this.#show("result", lastRoll.value.form, opener);
  }

  /**
   * @param {"box" | "result"} view
   * @param {Form | null} form
   * @param {HTMLElement} opener
   */
  #show(view, form, opener) {
    this.#view = view;
    this.#form = form;
    this.#text = form?.text ?? "";
    this.#refusal = null;
    this.#failed = false;
    this.#open(opener);
  }

  get #dialog() {
    return /** @type {HTMLDialogElement} */ (this.querySelector("dialog"));
  }

  /** @param {HTMLElement} opener */
  #open(opener) {
    this.#markOpener(null);
    this.#opener = opener;
    this.#leaveHistory ??= closeOnBack(this.#close);
    loadNotes().then(() => this.#render());
    this.#render();
    if (!this.#dialog.open) this.#dialog.show();
    this.#focus();
  }

  #close = () => {
    this.#leaveHistory?.();
    this.#leaveHistory = null;
    this.#dialog.close();
    this.#opener?.focus({ preventScroll: true });
  };

  /** @param {string} text */
  #roll = (text) => this.#send({ op: "roll", text });

  /** @param {string} text */
  #adjust = (text) => this.#send({ op: "form", text });

  /** Taps made while the engine loads do not pile up: the latest one is rolled, once. */
  #engineChanged() {
    if (engine.state === "ready" && this.#pending) this.#send(this.#pending);
    else if (engine.state === "failed" && this.#pending) this.#fail();
    else this.#render();
  }

  /** @param {Request} request */
  async #send(request) {
    this.#pending = request;
    document.documentElement.toggleAttribute("data-busy", true);
    this.#failed = false;
    if (engine.state !== "ready") {
      this.#markOpener("waiting");
      engine.start();
      this.#render();
      return;
    }
    try {
      this.#receive(request, await engine.call(request));
    } catch {
      this.#fail();
    }
  }

  /**
   * @param {Request} request
   * @param {Reply} reply
   */
  #receive(request, { form, result, refusal }) {
    this.#pending = null;
    document.documentElement.toggleAttribute("data-busy", false);
    this.#markOpener(null);
    this.#refusal = refusal ?? null;
    this.#form = form ?? null;
    this.#text = form?.text ?? request.text;
    if (request.op === "roll") this.#view = result ? "result" : form ? "form" : "box";
    if (form && result) lastRoll.set(form, result);
    this.#render();
    if (request.op === "roll") {
      this.querySelector(".rv-sheet-body")?.scrollTo(0, 0);
      this.#focus();
    }
  }

  #fail() {
    this.#failed = true;
    this.#markOpener("failed");
    this.#render();
    this.#focus();
  }

  /** @param {"waiting" | "failed" | null} state */
  #markOpener(state) {
    const chip = this.#opener;
    if (!chip?.dataset.roll) return;
    chip.setAttribute("aria-busy", String(state === "waiting"));
    chip.toggleAttribute("data-failed", state === "failed");
    chip.title = state === "failed" ? "Os dados não carregaram. Toque para tentar de novo." : "";
  }

  /** Enter then rolls again, and a refused text is ready to be corrected. */
  #focus() {
    if (!this.#dialog.open) return;
    const target = this.querySelector(this.#refusal ? "input" : ".rv-primary") ?? this.#dialog;
    /** @type {HTMLElement} */ (target).focus({ preventScroll: true });
  }

  #body() {
    const box = rollBox(this.#text, this.#refusal, this.#roll);
    if (this.#view === "box" || !this.#form) return html`${box}${startersView(this.#roll)}`;
    const roll = this.#view === "result" ? lastRoll.value : null;
    return html`
      ${roll && keyed(roll.id, html`${verdictView(roll.result)}${stepsView(roll.result.steps)}`)}
      ${controlsView(this.#form, this.#adjust)}${box}
    `;
  }

  #footer() {
    /** @type {(label: string, act: () => void) => unknown} */
    const primary = (label, act) =>
      html`<button type="button" class="rv-button rv-primary" @click=${act}>${icon("die")}${label}</button>`;
    const pending = this.#pending;
    if (this.#failed && pending) return primary("Tentar de novo", () => this.#send(pending));
    if (this.#view === "box" || !this.#form) return nothing;
    const { ask, ready, refusal, preview, text } = this.#form;
    if (refusal) return refusalView({ message: refusal, place: null });
    const again = this.#view === "result" && text === lastRoll.value?.form.text;
    return html`
      ${preview && !again ? html`<p class="rv-preview">${preview}</p>` : nothing}
      ${ask ? askView(ask, this.#roll) : primary(again ? "De novo" : "Rolar", () => ready && this.#roll(ready))}
    `;
  }

  #render() {
    const waiting = this.#pending !== null && engine.state === "loading";
    const stalled = waiting || this.#failed;
    const rolled = this.#view === "result" ? lastRoll.value?.result.title : this.#form?.title;
    const title = (stalled ? this.#title : this.#view !== "box" && rolled) || "Rolar";
    render(
      html`
        <dialog class="rv-sheet" aria-labelledby="rv-sheet-title" tabindex="-1">
          <header>
            <h2 id="rv-sheet-title">${title}</h2>
            <button type="button" class="rv-icon-button" aria-label="Fechar" @click=${this.#close}>
              ${icon("close")}
            </button>
          </header>
          <div class="rv-sheet-body">
            ${this.#failed ? failureView() : waiting ? waitingView() : this.#body()}
          </div>
          <footer>${waiting ? nothing : this.#footer()}</footer>
        </dialog>
      `,
      this,
    );
  }
}
