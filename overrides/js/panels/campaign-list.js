/** The list of campaigns, with backups and import. */

import { html, nothing } from "lit-html";
import { shareDialog } from "../actions/dialogs.js";
import { runWithToast } from "../actions/run-with-toast.js";
import { addCampaign, listCampaigns, previewImport } from "../campaign/all-campaigns.js";
import { tapsFromBackup } from "../campaign/backup-taps.js";
import { forgetChosenFile, keepChosenFile, readChosenFile } from "../campaign/chosen-file.js";
import { mayBeEvicted } from "../campaign/data-loss.js";
import { database } from "../campaign/database.js";
import { store } from "../campaign/store.js";
import { inIphoneBrowser } from "../device/iphone.js";
import { engine } from "../engine/client.js";
import { actionButton } from "../widgets/action-button.js";
import { engineStatusView } from "../widgets/engine-status.js";
import { fileButton } from "../widgets/file-button.js";
import { icon } from "../widgets/icon.js";
import { refusalView } from "../widgets/refusal.js";
import { readFailureView } from "../widgets/storage-status.js";
import { toast } from "../widgets/toast.js";
import { campaignCard, MAX_NAME_LENGTH } from "./campaign-card.js";
import { CampaignElement } from "./campaign-element.js";
import { inAppNotice } from "./deliver-backup.js";
import { installView } from "./install-on-iphone.js";

/** @import { CampaignSummary } from "../campaign/all-campaigns.js" */
/** @import { ButtonStyle, Reply } from "../engine/protocol.js" */

/** @type {(label: string, tap: () => void, style?: ButtonStyle) => unknown} */
const button = (label, tap, style) => actionButton({ label, style }, tap);

/** @param {CampaignSummary[]} campaigns */
function campaignsView(campaigns) {
  const cards = campaigns.map(campaignCard);
  if (database.readFailed) return html`${readFailureView()}${cards}`;
  if (campaigns.some((campaign) => campaign.needsEngine))
    return html`${engineStatusView()}${cards}`;
  return html`${inIphoneBrowser ? installView(campaigns) : nothing}${cards}`;
}

export class CampaignList extends CampaignElement {
  /** @type {CampaignSummary[] | null} */
  #campaigns = null;
  /** @type {Reply | null} A file that was read, and not yet accepted. */
  #preview = null;

  /** The number of the latest listing, so that a slower one before it is not drawn. */
  #latestListing = 0;
  /** @type {Blob | null} The file that was chosen last, until the engine has read it. */
  #unreadFile = null;

  /** @override */
  async connectedCallback() {
    super.connectedCallback();
    engine.addEventListener("change", this.#previewUnreadFile);
    const file = await readChosenFile();
    if (file && !this.#unreadFile) this.#waitForEngine(file, Promise.resolve(true));
  }

  /** @override */
  disconnectedCallback() {
    super.disconnectedCallback();
    engine.removeEventListener("change", this.#previewUnreadFile);
  }

  /** @override */
  async changed() {
    if (engine.state === "idle") engine.start();
    const number = ++this.#latestListing;
    const campaigns = await listCampaigns();
    if (number !== this.#latestListing) return;
    this.#campaigns = campaigns;
    this.draw();
  }

  /** @param {Reply | null} preview */
  #showPreview(preview) {
    this.#preview = preview;
    this.draw();
    this.querySelector("[data-preview]")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Blob} file */
  #readFile = (file) => {
    if (engine.state === "ready") {
      forgetChosenFile();
      runWithToast(() => this.#previewFile(file));
      return;
    }
    this.#waitForEngine(file, keepChosenFile(file));
    engine.start();
  };

  /**
   * @param {Blob} file
   * @param {Promise<boolean>} kept
   */
  async #waitForEngine(file, kept) {
    this.#unreadFile = file;
    toast.waitForEngine(kept);
    await kept;
    this.#previewUnreadFile();
  }

  #previewUnreadFile = () => {
    const file = this.#unreadFile;
    if (!file || engine.state !== "ready") return;
    this.#unreadFile = null;
    runWithToast(() => this.#previewFile(file));
  };

  /** @param {Blob} file */
  async #previewFile(file) {
    const reply = await previewImport(file);
    if (!this.isConnected) return {};
    this.#showPreview(reply.preview ? null : reply);
    if (reply.preview) shareDialog().showFile(reply);
    if (!reply.save) await forgetChosenFile();
    return {};
  }

  #closePreview = () => {
    this.#showPreview(null);
    forgetChosenFile();
  };

  /** @param {SubmitEvent} event */
  #readPasted = (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    this.#readFile(new Blob([String(new FormData(form).get("backup"))]));
    form.reset();
  };

  /** @param {Event} event */
  #create = (event) => {
    event.preventDefault();
    const input = /** @type {HTMLFormElement} */ (event.target).querySelector("input");
    if (!input) return;
    // The field is emptied at once, so that a double tap makes one campaign.
    const name = input.value;
    input.value = "";
    runWithToast(() => store.createCampaign(name));
  };

  /** @param {Reply} preview */
  #previewView(preview) {
    const { refusal, views, history = [], waiting = "[]" } = preview;
    if (refusal) return html`<div data-preview>${refusalView(refusal)}</div>`;
    const accept = async () => {
      this.#closePreview();
      if (await addCampaign(preview)) toast.tell(`Campanha importada: ${views?.name}`);
      else toast.refuse("A campanha abriu, mas não foi salva. Não apague o arquivo.");
    };
    const taps = tapsFromBackup(waiting)?.length;
    return html`
      <div class="rv-blocks" data-layout="card" data-preview role="group" aria-label="Prévia da importação">
        <h2 class="rv-group-title">${views?.name}</h2>
        <p class="rv-text">${views?.contents || "Só rolagens"}. Linhas de histórico: ${history.length}.${taps ? ` Toques à espera: ${taps}.` : nothing}</p>
        <p class="rv-text">Ela entra como mais uma campanha. Nada do que já está aqui muda.</p>
        <span class="rv-options">${button("Importar", accept, "primary")}${button("Cancelar", this.#closePreview)}</span>
      </div>
    `;
  }

  /** @override */
  view() {
    const risk =
      "Este navegador pode apagar os dados de um site para liberar espaço; o Safari faz isso após 7 dias sem visita. Baixe uma cópia ao fim de cada sessão.";
    return html`
      <div class="rv-blocks">
        ${inAppNotice()}
        ${this.#campaigns ? campaignsView(this.#campaigns) : nothing}
        ${mayBeEvicted() ? html`<p class="rv-text">${risk}</p>` : nothing}
        ${fileButton("Importar um arquivo", this.#readFile)}
        ${this.#preview ? this.#previewView(this.#preview) : nothing}
        <form class="rv-control rv-entry" aria-label="Nova campanha" @submit=${this.#create}>
          <label><span class="rv-label">Nova campanha</span><input type="text" autocomplete="off" placeholder="Nome" maxlength=${MAX_NAME_LENGTH} required /></label>
          <button type="submit" class="rv-button">${icon("plus")}Criar campanha</button>
        </form>
        <form class="rv-control rv-entry" @submit=${this.#readPasted}>
          <label><span class="rv-label">Colar uma cópia</span><textarea name="backup" rows="1" placeholder="O texto copiado em outro aplicativo" spellcheck="false" required></textarea></label>
          <button type="submit" class="rv-button">Ler o texto</button>
        </form>
      </div>
    `;
  }
}
