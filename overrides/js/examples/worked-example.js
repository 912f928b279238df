/**
 * A worked example in the text. Its steps come with the page. Other faces need the engine, which is
 * sent no campaign, so an example never touches a sheet or the history.
 */

import { html, nothing, render } from "lit-html";
import { runWithToast } from "../actions/run-with-toast.js";
import { loadDefinitions } from "../definitions/definitions.js";
import { engine } from "../engine/client.js";
import { icon } from "../widgets/icon.js";
import { stepsView } from "../widgets/verdict-and-steps.js";
import { facePicker } from "./face-picker.js";

/** @import { Outcome, Thrown, Verdict } from "../engine/protocol.js" */

/** @typedef {Verdict & Pick<Outcome, "title">} Shown The part of a result that an example shows. */

export class WorkedExample extends HTMLElement {
  /** @type {Shown} */
  #original = JSON.parse(this.dataset.told ?? "null");
  #result = this.#original;
  /** How many steps are on show. */
  #stepsShown = 0;
  #drawn = false;

  connectedCallback() {
    if (this.#drawn) return;
    this.#drawn = true;
    this.replaceChildren();
    this.#draw();
  }

  #nextStep = () => {
    if (this.#stepsShown < this.#result.steps.length) this.#stepsShown += 1;
    else this.#stepsShown = 0;
    this.#draw();
    loadDefinitions().then(() => this.#draw());
  };

  /** @param {Shown} result */
  #show(result) {
    this.#result = result;
    if (this.#stepsShown > 0) this.#stepsShown = result.steps.length;
    this.#draw();
  }

  /** @param {Thrown[]} dice The faces to keep. */
  async #roll(dice) {
    await runWithToast(async () => {
      const reply = await engine.call({ op: "example", text: this.dataset.text ?? "", dice });
      if (reply.result) this.#show(reply.result);
      return reply;
    });
    // After a failure, a picker goes back to the face on show.
    this.#draw();
  }

  #restore = () => {
    this.#show(this.#original);
    /** @type {HTMLElement} */ (this.querySelector(".rv-button")).focus({ preventScroll: true });
  };

  #stepLabel() {
    if (this.#stepsShown === 0) return "Passo a passo";
    if (this.#stepsShown < this.#result.steps.length) return "Próximo passo";
    return "Fechar os passos";
  }

  #draw() {
    const { title, verdict, detail, tone, steps } = this.#result;
    const dice = steps.flatMap((step) => step.dice);
    const current = steps[this.#stepsShown - 1]?.dice ?? [];
    /** @param {Thrown} die */
    const pickerFor = (die) =>
      facePicker(die, current.includes(die), (faces) =>
        this.#roll(dice.map((each) => (each === die ? { ...die, faces } : each))),
      );
    // This button stands above the dice, whose number changes, so it stays under the thumb.
    const rollAgain = html`<button type="button" aria-label="Rolar outros dados" @click=${() => this.#roll([])}>${icon("die")}Outros dados</button>`;
    const hint = html`<small>${dice.length > 0 ? "Toque num dado para mudar a face" : ""}</small>`;
    const restore = html`<button type="button" class="rv-button" @click=${this.#restore}>Voltar ao exemplo</button>`;
    if (!this.isConnected) return;
    this.dataset.tone = tone;
    render(
      html`
        <span class="rv-example-title">${title} ${dice.length > 0 ? rollAgain : nothing}</span>
        <span class="rv-example-dice">${dice.map(pickerFor)}</span>
        <span class="rv-example-verdict" aria-live="polite"><b>${verdict}</b> ${detail}</span>
        <span class="rv-example-buttons">
          <button type="button" class="rv-button" @click=${this.#nextStep}>${this.#stepLabel()}</button>
          ${this.#result === this.#original ? hint : restore}
        </span>
        <span class="rv-example-steps" aria-live="polite">${this.#stepsShown ? stepsView(steps.slice(0, this.#stepsShown)) : nothing}</span>
        <span class="rv-example-printed">${steps.map((step) => html`${step.text} ${step.ruling ? html`<span class="rv-lozenge"></span> ` : nothing}`)}</span>
      `,
      this,
    );
  }
}
