/** The list of campaigns, with export and import. */

import { html, nothing } from "lit-html";
import { shareDialog } from "../actions/dialogs.js";
import { runWithToast } from "../actions/run-with-toast.js";
import { blocksView } from "../blocks/blocks.js";
import {
  addCampaign,
  createCampaign,
  deleteCampaign,
  exportCampaign,
  listCampaigns,
  openCampaign,
  previewImport,
} from "../campaign/all-campaigns.js";
import { mayBeEvicted } from "../campaign/data-loss.js";
import { store } from "../campaign/store.js";
import { inIphoneBrowser } from "../device/iphone.js";
import { engine } from "../engine/client.js";
import { actionButton } from "../widgets/action-button.js";
import { engineStatusView } from "../widgets/engine-status.js";
import { fileButton } from "../widgets/file-button.js";
import { refusalView } from "../widgets/refusal.js";
import { toast } from "../widgets/toast.js";
import { installView } from "./install-on-iphone.js";
import { LiveElement } from "./live-element.js";

/** @import { CampaignSummary } from "../campaign/all-campaigns.js" */
/** @import { ButtonStyle, Reply } from "../engine/protocol.js" */

/** @type {(label: string, tap: () => void, style?: ButtonStyle) => unknown} */
const button = (label, tap, style) => actionButton({ label, style }, tap);

/** @param {CampaignSummary} campaign */
function description({ contents, problem, needsEngine, backupAt }) {
  if (problem) return `${problem} Ela fica guardada como está, para você baixar.`;
  const backup = backupAt
    ? `Última cópia em ${new Date(backupAt).toLocaleDateString("pt-BR")}.`
    : "Ainda sem cópia.";
  if (needsEngine) return backup;
  return `${contents || "Só rolagens"}. ${backup}`;
}

/** @param {string} name The open campaign's name, which the player can change. */
function nameField(name) {
  if (!store.views) return titleView(name);
  const send = store.views.rename;
  return blocksView([{ type: "field", label: "Campanha aberta", value: name, send, long: false }]);
}

/** @param {string} name */
const titleView = (name) => html`<h2 class="rv-group-title">${name}</h2>`;

/** @param {CampaignSummary} campaign */
function campaignView(campaign) {
  const { id, name, problem } = campaign;
  const open = id === store.id && !problem;
  const remove = () => {
    if (confirm(`Apagar “${name}” e o histórico dela? Não dá para desfazer.`)) deleteCampaign(id);
  };
  return html`
    <div class="rv-blocks" data-layout="card" role="group" aria-label=${name}>
      ${open ? nameField(name) : titleView(name)}
      <p class="rv-text" data-tone=${problem ? "bad" : nothing}>
        ${description(campaign)}
      </p>
      <span class="rv-options">
        ${open || problem ? nothing : button("Abrir", () => openCampaign(id))}
        ${button("Baixar uma cópia", () => exportCampaign(id), open ? "primary" : undefined)}
        ${button("Apagar", remove, "danger")}
      </span>
    </div>
  `;
}

/** @param {CampaignSummary[]} campaigns */
function campaignsView(campaigns) {
  if (!campaigns.some((campaign) => campaign.needsEngine)) {
    return html`${inIphoneBrowser ? installView(campaigns) : nothing}${campaigns.map(campaignView)}`;
  }
  // A card with no name could be deleted by mistake, so it shows only as a last way to a backup.
  if (engine.state !== "failed") return engineStatusView();
  return html`${engineStatusView()}${campaigns.map(campaignView)}`;
}

export class CampaignList extends LiveElement {
  /** @type {CampaignSummary[] | null} */
  #campaigns = null;
  /** @type {Reply | null} A file that was read, and not yet accepted. */
  #preview = null;

  /** @override */
  async changed() {
    if (engine.state === "idle") engine.start();
    this.#campaigns = await listCampaigns().catch(() => this.#campaigns);
    this.draw();
  }

  /** @param {Reply | null} preview */
  #showPreview(preview) {
    this.#preview = preview;
    this.draw();
    this.querySelector("[data-preview]")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {File} file */
  #readFile = (file) => {
    runWithToast(async () => {
      const reply = await previewImport(file);
      this.#showPreview(reply.preview ? null : reply);
      if (reply.preview) shareDialog().showFile(reply);
      return {};
    });
  };

  /** @param {Event} event */
  #create = async (event) => {
    event.preventDefault();
    const input = /** @type {HTMLFormElement} */ (event.target).querySelector("input");
    if (!input) return;
    // The field is emptied at once, so that a double tap makes one campaign.
    const name = input.value;
    input.value = "";
    if (!(await runWithToast(() => createCampaign(name)))) input.value = name;
  };

  /** @param {Reply} preview */
  #previewView(preview) {
    const { refusal, views, history = [] } = preview;
    if (refusal) return html`<div data-preview>${refusalView(refusal)}</div>`;
    const accept = async () => {
      this.#showPreview(null);
      await addCampaign(preview);
      toast.tell(`Campanha importada: ${views?.name}`);
    };
    return html`
      <div class="rv-blocks" data-layout="card" data-preview role="group" aria-label="Prévia da importação">
        <h2 class="rv-group-title">${views?.name}</h2>
        <p class="rv-text">${views?.contents || "Só rolagens"}. Linhas de histórico: ${history.length}.</p>
        <p class="rv-text">Ela entra como mais uma campanha. Nada do que já está aqui muda.</p>
        <span class="rv-options">${button("Importar", accept, "primary")}${button("Cancelar", () => this.#showPreview(null))}</span>
      </div>
    `;
  }

  /** @override */
  view() {
    const risk =
      "Este navegador pode apagar os dados de um site para liberar espaço; o Safari faz isso após 7 dias sem visita. Baixe uma cópia ao fim de cada sessão.";
    return html`
      <div class="rv-blocks">
        ${this.#campaigns ? campaignsView(this.#campaigns) : nothing}
        ${mayBeEvicted() ? html`<p class="rv-text">${risk}</p>` : nothing}
        ${fileButton("Importar um arquivo", this.#readFile)}
        ${this.#preview ? this.#previewView(this.#preview) : nothing}
        <form class="rv-control rv-entry" aria-label="Nova campanha" @submit=${this.#create}>
          <label><span class="rv-label">Nova campanha</span><input type="text" autocomplete="off" placeholder="Nome" required /></label>
          <button type="submit" class="rv-button">Criar campanha</button>
        </form>
      </div>
    `;
  }
}
