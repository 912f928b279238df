/** The inbox is the page where a player pastes a shared link or chooses a shared file. */

import { html, nothing, render } from "lit-html";
import { shareDialog } from "../actions/dialogs.js";
import { runWithToast } from "../actions/run-with-toast.js";
import { previewImport } from "../campaign/all-campaigns.js";
import { fileButton } from "../widgets/file-button.js";
import { toast } from "../widgets/toast.js";

const WHOLE_CAMPAIGN =
  "Este arquivo é uma campanha inteira. Importe-o em “Campanhas e cópia de segurança”.";

/** @param {SubmitEvent} event */
function openTyped(event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  shareDialog().receive(String(new FormData(form).get("link")));
  form.reset();
}

async function openCopied() {
  try {
    shareDialog().receive(await navigator.clipboard.readText());
  } catch {
    toast.refuse("O navegador não deixou colar. Cole o link na caixa.");
  }
}

/** @param {File} file */
function openFile(file) {
  runWithToast(async () => {
    const reply = await previewImport(file);
    shareDialog().showFile(reply.save ? { refusal: { message: WHOLE_CAMPAIGN } } : reply);
    return {};
  });
}

export class Inbox extends HTMLElement {
  connectedCallback() {
    this.querySelector("noscript")?.remove();
    const paste = html`<button type="button" class="rv-button" data-style="primary" @click=${openCopied}>Colar o link copiado</button>`;
    render(
      html`
        <div class="rv-blocks">
          ${navigator.clipboard && "readText" in navigator.clipboard ? paste : nothing}
          <form class="rv-control rv-entry" @submit=${openTyped}>
            <label>
              <span class="rv-label">O link, ou a mensagem inteira</span>
              <textarea name="link" rows="2" autocapitalize="off" spellcheck="false" required></textarea>
            </label>
            <button type="submit" class="rv-button">Abrir o link</button>
          </form>
          ${fileButton("Abrir um arquivo", openFile)}
        </div>
      `,
      this,
    );
  }
}
