/** The two faces of the share sheet: something on its way out, and something that has arrived. */

import { html, nothing } from "lit-html";
import { inIphoneBrowser } from "../share/iphone.js";
import { copy, download, send } from "../share/outlets.js";
import { blocksView } from "./blocks.js";
import { actionButton } from "./button.js";
import { stepsView, verdictView } from "./result.js";

/** @import { Action, Offer, Preview } from "../protocol.js" */
/** @import { Outcome } from "../share/outlets.js" */
/** @typedef {(outcome: Outcome | Promise<Outcome>) => void} Report */
/** @typedef {HTMLCanvasElement | "too large" | "failed" | undefined} Code */

/** @param {string} words */
const line = (words) => html`<p class="rv-text">${words}</p>`;

/** @param {Code} code */
function codeView(code) {
  if (code === "too large") return line("É grande demais para um código QR. Envie o link.");
  if (code === "failed") return line("O código QR não carregou. O link funciona do mesmo jeito.");
  return html`<div class="rv-code" role="img" aria-label="Código QR">${code}</div>`;
}

/** @param {string} link To copy by hand, where the clipboard is closed. */
const linkView = (link) => html`
  <input type="text" readonly aria-label="Link" .value=${link} @focus=${(/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target).select()} />
`;

/**
 * @param {Offer} offer
 * @param {Code} code
 * @param {Report} report
 */
export function offerView({ title, link, file, line: result, blocks }, code, report) {
  /** @type {(label: string, way: () => Outcome | Promise<Outcome>, style?: string) => unknown} */
  const button = (label, way, style) => actionButton({ label, style }, () => report(way()));
  const choices = blocksView(blocks);
  const copyResult = result ? button("Copiar o resultado", () => copy(result)) : nothing;
  if (link) {
    const copyLink = () => copy(link);
    return {
      body: html`${codeView(code)}${choices}${linkView(link)}`,
      footer: html`
        ${"share" in navigator ? button("Enviar o link", () => send({ title, url: link }, copyLink), "primary") : nothing}
        ${button("Copiar o link", copyLink, "share" in navigator ? undefined : "primary")}${copyResult}
      `,
    };
  }
  const files = [new File([file?.text ?? ""], file?.name ?? "", { type: "text/plain" })];
  const save = () => download(/** @type {File} */ (files[0]));
  const sendable = navigator.canShare?.({ files });
  return {
    body: html`${line("É grande demais para um link, então vai como arquivo. Quem recebe o abre em “Receber um link”, no fim da Ficha.")}${choices}`,
    footer: html`
      ${sendable ? button("Enviar o arquivo", () => send({ title, files }, save), "primary") : nothing}
      ${button("Baixar o arquivo", save, sendable ? undefined : "primary")}${copyResult}
    `,
  };
}

/**
 * @param {Preview} preview
 * @param {string} link The text that it came in, if it was not a file.
 * @param {{ choose: (action: Action, event: Event) => void, close: () => void, report: Report }} on
 */
export function previewView({ blocks, choices, result }, link, on) {
  const forTheApp = html`
    ${line("Joga pelo app da Tela de Início? Ele não vê o que fica aqui. Copie o link e cole no app, em Buscar.")}
    ${actionButton({ label: "Copiar o link" }, () => on.report(copy(link)))}
  `;
  const steps = result?.steps.filter((step) => step.text) ?? [];
  return {
    body: html`
      ${result ? verdictView(result) : nothing}${steps.length > 0 ? stepsView(steps) : nothing}
      ${blocksView(blocks)}${inIphoneBrowser && link && !result ? forTheApp : nothing}
    `,
    footer: html`
      ${choices.map((action) => actionButton(action, (event) => on.choose(action, event)))}
      ${choices.length > 0 ? actionButton({ label: "Agora não", style: "quiet" }, on.close) : nothing}
    `,
  };
}
