/** One campaign's card in the list of campaigns. */

import { html, nothing } from "lit-html";
import { blocksView } from "../blocks/blocks.js";
import { deleteCampaign, openCampaign } from "../campaign/all-campaigns.js";
import { isStandIn } from "../campaign/storage-format.js";
import { store } from "../campaign/store.js";
import { actionButton } from "../widgets/action-button.js";
import { deliverBackup } from "./deliver-backup.js";

/** @import { CampaignSummary } from "../campaign/all-campaigns.js" */

/** This is the bound of `Name` in the engine's codec. */
export const MAX_NAME_LENGTH = 100;

/** @param {CampaignSummary} campaign */
function description({ id, contents, problem, needsEngine, waiting, importedAt, backupAt }) {
  if (problem) return `${problem} Ela fica guardada como está, para você baixar.`;
  const sentences = [];
  if (!needsEngine) sentences.push(contents || "Só rolagens");
  if (waiting > 0) sentences.push(`Toques à espera: ${waiting}`);
  if (isStandIn(id)) sentences.push("Começou numa aba que não conseguiu abrir outra campanha");
  if (importedAt) sentences.push(`Importada em ${new Date(importedAt).toLocaleString("pt-BR")}`);
  if (backupAt) sentences.push(`Última cópia em ${new Date(backupAt).toLocaleDateString("pt-BR")}`);
  else sentences.push("Ainda sem cópia");
  return `${sentences.join(". ")}.`;
}

/**
 * The campaign's name, which the player can change while the campaign is open.
 *
 * @param {CampaignSummary} campaign
 * @param {boolean} open
 */
function nameView({ name, title }, open) {
  const send = store.views?.rename;
  if (!open || !send?.do) return html`<h2 class="rv-group-title">${title}</h2>`;
  const field = { label: "Campanha aberta", value: name, send, max_length: MAX_NAME_LENGTH };
  return blocksView([{ type: "field", long: false, ...field }]);
}

/** @param {CampaignSummary} campaign */
export function campaignCard(campaign) {
  const { id, title, problem, needsEngine } = campaign;
  const open = id === store.id && !problem;
  const remove = () => {
    if (confirm(`Apagar “${title}” e o histórico dela? Não dá para desfazer.`)) deleteCampaign(id);
  };
  // A campaign whose name is unknown could be deleted by mistake.
  const deleteButton = needsEngine
    ? nothing
    : actionButton({ label: "Apagar", style: "danger" }, remove);
  return html`
    <div class="rv-blocks" data-layout="card" role="group" aria-label=${title}>
      ${nameView(campaign, open)}
      <p class="rv-text" data-tone=${problem ? "bad" : nothing}>
        ${description(campaign)}
      </p>
      <span class="rv-options">
        ${open || problem ? nothing : actionButton({ label: "Abrir" }, () => openCampaign(id))}
        ${actionButton({ label: "Baixar uma cópia", style: open ? "primary" : undefined }, () => deliverBackup(id))}
        ${deleteButton}
      </span>
    </div>
  `;
}
