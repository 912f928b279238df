/**
 * A worked example in the text. Its steps come with the page. Other faces need the engine, which is
 * sent no campaign, so an example never touches a sheet or the history.
 */

import { html, nothing, render } from "lit-html";
import { attempt } from "../actions.js";
import { engine } from "../engine/client.js";
import { loadNotes } from "../notes.js";
import { facePicker } from "../views/dice.js";
import { icon } from "../views/icon.js";
import { stepsView } from "../views/result.js";

/** @import { Result, Thrown } from "../protocol.js" */
/** @typedef {Pick<Result, "title" | "verdict" | "detail" | "tone" | "steps">} Told */

export class Example extends HTMLElement {
  /** @type {Told} */
  #written = JSON.parse(this.dataset.told ?? "null");
  #told = this.#written;
  /** How many steps are on show. */
  #shown = 0;
  #drawn = false;

  connectedCallback() {
    if (this.#drawn) return;
    this.#drawn = true;
    this.replaceChildren();
    this.#draw();
  }

  #step = () => {
    this.#shown = this.#shown < this.#told.steps.length ? this.#shown + 1 : 0;
    this.#draw();
    loadNotes().then(() => this.#draw());
  };

  /** @param {Told} told */
  #show(told) {
    this.#told = told;
    if (this.#shown > 0) this.#shown = told.steps.length;
    this.#draw();
  }

  /** @param {Thrown[]} dice The faces to keep. */
  async #roll(dice) {
    await attempt(async () => {
      const reply = await engine.call({ op: "example", text: this.dataset.text, dice });
      if (reply.result) this.#show(reply.result);
      return reply;
    });
    // After a failure, a picker goes back to the face on show.
    this.#draw();
  }

  #restore = () => {
    this.#show(this.#written);
    /** @type {HTMLElement} */ (this.querySelector(".rv-button")).focus({ preventScroll: true });
  };

  #draw() {
    const { title, verdict, detail, tone, steps } = this.#told;
    const dice = steps.flatMap((step) => step.dice);
    const current = steps[this.#shown - 1]?.dice ?? [];
    /** @param {Thrown} die */
    const picker = (die) =>
      facePicker(die, current.includes(die), (faces) =>
        this.#roll(dice.map((each) => (each === die ? { ...die, faces } : each))),
      );
    const next = this.#shown < steps.length ? "Próximo passo" : "Fechar os passos";
    // It stands above the dice, whose number changes, so it stays under the thumb.
    const afresh = html`<button type="button" aria-label="Rolar outros dados" @click=${() => this.#roll([])}>${icon("die")}Outros dados</button>`;
    const hint = html`<small>${dice.length > 0 ? "Toque num dado para mudar a face" : ""}</small>`;
    const restore = html`<button type="button" class="rv-button" @click=${this.#restore}>Voltar ao exemplo</button>`;
    if (!this.isConnected) return;
    this.dataset.tone = tone;
    render(
      html`
        <span class="rv-example-title">${title} ${dice.length > 0 ? afresh : nothing}</span>
        <span class="rv-example-dice">${dice.map(picker)}</span>
        <span class="rv-example-verdict" aria-live="polite"><b>${verdict}</b> ${detail}</span>
        <span class="rv-example-buttons">
          <button type="button" class="rv-button" @click=${this.#step}>${this.#shown ? next : "Passo a passo"}</button>
          ${this.#told === this.#written ? hint : restore}
        </span>
        <span class="rv-example-steps" aria-live="polite">${this.#shown ? stepsView(steps.slice(0, this.#shown)) : nothing}</span>
        <span class="rv-example-printed">${steps.map((step) => `${step.text}${step.ruling ? " (nossa)" : ""} `)}</span>
      `,
      this,
    );
  }
}
