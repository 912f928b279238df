/** "Baixar uma cópia": a download, or in another app's browser the ways that work there. */

import { html, nothing, render } from "lit-html";
import { makeBackup, recordDelivery } from "../campaign/backup.js";
import { store } from "../campaign/store.js";
import { inAppBrowser } from "../device/in-app-browser.js";
import { copyToClipboard, downloadFile, sendToApp } from "../share/send-copy-download.js";
import { closeOnBack } from "../site/navigation.js";
import { actionButton } from "../widgets/action-button.js";
import { icon } from "../widgets/icon.js";
import { toast } from "../widgets/toast.js";

/** @import { Backup } from "../campaign/backup.js" */

const UNREAD = "Não conseguimos ler a campanha, e nenhuma cópia foi feita.";
const PARTIAL = "O navegador não deixou ler o que guardou. A cópia tem só o que esta página viu.";
const NOT_SENT = { words: "O aplicativo não deixou enviar. Copie o texto.", failed: true };

/** The advice that another app's browser gets before there is anything to lose. */
export function inAppNotice() {
  if (!inAppBrowser) return nothing;
  return html`
    <div class="rv-blocks rv-in-app" data-layout="card">
      <p class="rv-text"><b>Abra no navegador</b>, pelo menu ⋯. Dentro deste aplicativo a campanha pode sumir, e não dá para baixar uma cópia.</p>
    </div>
  `;
}

/**
 * Offers to send or to copy a backup. The file is made first, because both need a tap of their own.
 *
 * @param {Backup} backup
 */
function offerOtherWays(backup) {
  // Chromium shares no JSON file, and the import reads a file of any name.
  const name = backup.fileName.replace(/json$/, "txt");
  const files = [new File([backup.text], name, { type: "text/plain" })];
  const holder = document.body.appendChild(document.createElement("div"));
  const close = () => {
    if (!holder.isConnected) return;
    stopClosingOnBack();
    holder.querySelector("dialog")?.close();
    holder.remove();
  };
  const stopClosingOnBack = closeOnBack(close);
  const send = async () => {
    const { words, sent } = await sendToApp({ files }, () => NOT_SENT);
    draw(sent ? "Cópia enviada." : words);
    if (sent) store.busyUntil(recordDelivery(backup));
  };
  // The clipboard lasts only until the next copy, so it never counts as a backup.
  const copy = async () => {
    const { words, failed } = await copyToClipboard(backup.text);
    draw(failed ? words : "Copiado. Agora cole no navegador.", failed);
  };
  const sendable = navigator.canShare?.({ files });
  const draw = (status = "", showText = false) =>
    render(
      html`
        <dialog class="rv-sheet rv-share" aria-labelledby="rv-backup-title" @close=${close}>
          <header role="none">
            <h2 id="rv-backup-title">Abra no navegador</h2>
            <button type="button" class="rv-icon-button" aria-label="Fechar" @click=${close}>${icon("close")}</button>
          </header>
          <div class="rv-sheet-body" tabindex="0">
            <div class="rv-blocks">
              <p class="rv-text">Este aplicativo não baixa arquivos, e o navegador não vê o que ficou aqui.</p>
              <p class="rv-text">Para levar a campanha, copie o texto dela e abra esta página no navegador, pelo menu ⋯. Lá, em Campanhas, use “Colar uma cópia”.</p>
              ${backup.whole ? nothing : html`<p class="rv-text" data-tone="bad">${PARTIAL}</p>`}
              ${showText ? html`<textarea readonly rows="4" aria-label="Texto da cópia" .value=${backup.text} @focus=${(/** @type {Event} */ event) => /** @type {HTMLTextAreaElement} */ (event.target).select()}></textarea>` : nothing}
            </div>
          </div>
          <footer role="none">
            <div class="rv-share-status" aria-live="polite">${status || nothing}</div>
            <span class="rv-options">
              ${sendable ? actionButton({ label: "Enviar o arquivo" }, send) : nothing}
              ${actionButton({ label: "Copiar o texto", style: "primary" }, copy)}
            </span>
          </footer>
        </dialog>
      `,
      holder,
    );
  draw();
  holder.querySelector("dialog")?.showModal();
}

/** @param {string} id */
async function deliver(id) {
  const backup = await makeBackup(id);
  if (!backup) {
    toast.refuse(UNREAD, () => deliverBackup(id));
    return;
  }
  if (inAppBrowser) {
    offerOtherWays(backup);
    return;
  }
  downloadFile(new File([backup.text], backup.fileName, { type: "application/json" }));
  if (backup.whole) toast.tell("Cópia baixada.");
  else toast.refuse(PARTIAL);
  await recordDelivery(backup);
}

/** @param {string} id */
export const deliverBackup = (id) => store.busyUntil(deliver(id));
