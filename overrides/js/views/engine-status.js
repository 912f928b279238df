/** What a player sees while the engine is on its way, or when it cannot come. */

import { html } from "lit-html";
import { engine } from "../engine/client.js";
import { dieShape } from "./dice.js";

export const waitingView = () => html`
  <div class="rv-waiting">
    <span class="rv-waiting-dice">${dieShape(6, "")}${dieShape(8, "")}</span>
    <p id="rv-waiting">Preparando os dados… ${Math.round(engine.progress * 100)}%</p>
    <progress aria-labelledby="rv-waiting" .value=${engine.progress}></progress>
    <small>Seu toque está guardado. Pode continuar lendo.</small>
  </div>
`;

export const failureView = () => html`
  <div class="rv-refusal" role="alert">
    <p><b>Não foi possível carregar os dados.</b></p>
    <p>Confira a conexão e tente de novo. As regras continuam aqui para ler.</p>
  </div>
`;
