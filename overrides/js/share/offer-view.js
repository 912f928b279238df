/** The share dialog's view of something to send, as a link with its QR code or as a file. */

import { html, nothing } from "lit-html";
import { blocksView } from "../blocks/blocks.js";
import { textView } from "../blocks/text.js";
import { actionButton } from "../widgets/action-button.js";
import { copyToClipboard, downloadFile, sendToApp } from "./send-copy-download.js";

/** @import { ButtonStyle, Offer } from "../engine/protocol.js" */
/** @import { Outcome } from "./send-copy-download.js" */

/** @typedef {(outcome: Outcome | Promise<Outcome>) => void} ReportOutcome */
/** @typedef {HTMLCanvasElement | "too large" | "failed" | undefined} QrCode */

/** @param {string} text */
const paragraph = (text) => textView({ type: "text", text });

/** @param {QrCode} code */
function qrCodeView(code) {
  if (code === "too large") return paragraph("É grande demais para um código QR. Envie o link.");
  if (code === "failed")
    return paragraph("O código QR não carregou. O link funciona do mesmo jeito.");
  return html`<div class="rv-code" role="img" aria-label="Código QR">${code}</div>`;
}

/** @param {string} link The link, shown to be copied by hand where the clipboard is closed. */
const linkView = (link) => html`
  <input type="text" readonly aria-label="Link" .value=${link} @focus=${(/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target).select()} />
`;

/**
 * @param {Offer} offer
 * @param {QrCode} code
 * @param {ReportOutcome} report
 */
export function offerView({ title, link, file, line: result, blocks }, code, report) {
  /** @type {(label: string, way: () => Outcome | Promise<Outcome>, style?: ButtonStyle) => unknown} */
  const button = (label, way, style) => actionButton({ label, style }, () => report(way()));
  const choices = blocksView(blocks);
  const copyResult = result ? button("Copiar o resultado", () => copyToClipboard(result)) : nothing;
  if (link) {
    const copyLink = () => copyToClipboard(link);
    return {
      body: html`${qrCodeView(code)}${choices}${linkView(link)}`,
      footer: html`
        ${"share" in navigator ? button("Enviar o link", () => sendToApp({ title, url: link }, copyLink), "primary") : nothing}
        ${button("Copiar o link", copyLink, "share" in navigator ? undefined : "primary")}${copyResult}
      `,
    };
  }
  const textFile = new File([file?.text ?? ""], file?.name ?? "", { type: "text/plain" });
  const files = [textFile];
  const save = () => downloadFile(textFile);
  const sendable = navigator.canShare?.({ files });
  return {
    body: html`${paragraph("É grande demais para um link, então vai como arquivo. Quem recebe o abre em “Receber um link”, no fim da Mesa.")}${choices}`,
    footer: html`
      ${sendable ? button("Enviar o arquivo", () => sendToApp({ title, files }, save), "primary") : nothing}
      ${button("Baixar o arquivo", save, sendable ? undefined : "primary")}${copyResult}
    `,
  };
}
