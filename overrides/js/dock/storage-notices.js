/** The dock's lines about what is not saved, not readable or not yet played. */

import { html, nothing } from "lit-html";
import { reloadWhenSaved } from "../campaign/before-reload.js";
import { database } from "../campaign/database.js";
import { OUTDATED, store } from "../campaign/store.js";
import { engine } from "../engine/client.js";
import { siteUrl } from "../site/addresses.js";

/** @param {string} words */
const warningView = (words) =>
  html`<p class="rv-warning" role="alert"><a href=${siteUrl("mesa/campanhas/")}>${words}</a></p>`;

/** @type {(words: unknown, label: string, tap: () => void) => unknown} */
export const noticeView = (words, label, tap) =>
  html`<p class="rv-dock-notice" role="alert">${words}<button type="button" class="rv-button" @click=${tap}>${label}</button></p>`;

/** @param {string} words */
const historyLink = (words) => html`<a href=${siteUrl("mesa/historico/")}>${words}</a>`;

function storageWarning() {
  if (!database.allSaved) {
    return warningView("Não estamos conseguindo salvar. Baixe uma cópia antes de fechar.");
  }
  if (database.readFailed) return warningView("Não estamos conseguindo ler o que está guardado.");
  if (store.unreadableIds.size > 0) {
    return warningView("Uma campanha não abriu e ficou guardada. Veja o motivo e baixe-a.");
  }
  return nothing;
}

function dismissRefusals() {
  store.refusals = [];
  store.announce();
}

function tapsNotice() {
  if (store.outdated)
    return noticeView(html`<span data-outdated>${OUTDATED}</span>`, "Atualizar", reloadWhenSaved);
  const refused = store.refusals.length;
  if (refused > 0) {
    const what =
      refused === 1
        ? "Um toque guardado não foi feito."
        : `${refused} toques guardados não foram feitos.`;
    return noticeView(historyLink(`${what} ${store.refusals.at(-1)}`), "Entendi", dismissRefusals);
  }
  const waiting = store.unanswered.length;
  if (waiting === 0 || engine.state === "ready") return nothing;
  const what = waiting === 1 ? "1 toque espera" : `${waiting} toques esperam`;
  if (engine.state !== "failed") {
    return html`<p class="rv-dock-notice">${historyLink(`${what} o rolador de dados.`)}</p>`;
  }
  return noticeView(historyLink(`${what} o rolador, que não carregou.`), "Carregar", () =>
    engine.start(),
  );
}

export const storageNotices = () => html`${storageWarning()}${tapsNotice()}`;
