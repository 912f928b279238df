/** What a player sees in place of a page whose campaign cannot be shown. */

import { html } from "lit-html";
import { OUTDATED, store } from "../campaign/store.js";
import { retryButton } from "./engine-status.js";
import { refusalView } from "./refusal.js";

const UNREAD =
  "O navegador não deixou ler o que está guardado. Isso não quer dizer que foi apagado.";

export const readFailureView = () =>
  html`<div class="rv-blocks">${refusalView({ message: UNREAD })}${retryButton(() => store.refresh())}</div>`;

export const outdatedView = () =>
  html`<p class="rv-text">${OUTDATED} Ela está inteira: toque em <b>Atualizar</b>, aqui embaixo, para continuar.</p>`;
