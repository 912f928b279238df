/** What a player sees while the engine is on its way, or when it cannot come. */

import { html } from "lit-html";
import { engine } from "../engine/client.js";
import { dieShape } from "./die-shape.js";

/** @param {string} note */
export const waitingView = (note) => html`
  <div class="rv-waiting">
    <span class="rv-waiting-dice">${dieShape(6, "")}${dieShape(8, "")}</span>
    <p>Preparando os dados… ${Math.round(engine.progress * 100)}%</p>
    <progress aria-label="Progresso" .value=${engine.progress}></progress>
    <small>${note}</small>
  </div>
`;

/** The progress or the failure, in place of a page that cannot be drawn without the engine. */
export const engineStatusView = () =>
  engine.state === "failed"
    ? html`${failureView()}<button type="button" class="rv-button" @click=${() => engine.start()}>Tentar de novo</button>`
    : waitingView("");

/** @param {() => void} retry */
export const retryButton = (retry) =>
  html`<button type="button" class="rv-button" data-style="primary" @click=${retry}>Tentar de novo</button>`;

export const failureView = () => html`
  <div class="rv-refusal" role="alert">
    <p><b>Não foi possível carregar o rolador de dados.</b></p>
    <p>Confira a conexão e tente de novo. As regras continuam aqui para ler.</p>
  </div>
`;
