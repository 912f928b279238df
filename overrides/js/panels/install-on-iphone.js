/**
 * The steps to put the site on an iPhone's Home Screen, where the app starts with nothing in it.
 */

import { html, nothing } from "lit-html";
import { actionButton } from "../widgets/action-button.js";
import { deliverBackup } from "./deliver-backup.js";

/** @import { CampaignSummary } from "../campaign/all-campaigns.js" */

/** @param {boolean} backups Whether there are backups to bring into the app. */
const steps = (backups) => html`
  <ol>
    <li>No Safari, toque em <b>Compartilhar</b> e em <b>Adicionar à Tela de Início</b>.</li>
    <li>Abra o app pelo ícone novo, com internet, e espere ele terminar de carregar.</li>
    ${backups ? html`<li>No app, toque em <b>Mesa</b> e em <b>Trazer a cópia</b>. Em <b>Importar um arquivo</b>, escolha a cópia, que está em Downloads.</li>` : nothing}
  </ol>
  <p class="rv-text">Os links das conversas continuam abrindo no navegador. Copie o link e cole no app, em Buscar.</p>
`;

/**
 * The steps show only once every campaign has a backup of all that it holds.
 *
 * @param {CampaignSummary[]} campaigns
 */
export function installView(campaigns) {
  const worthKeeping = campaigns.filter((each) => each.contents && !each.problem);
  const due = worthKeeping.filter((each) => !each.backedUp);
  const backupFirst = html`
    <p class="rv-text" data-tone="mixed">O app começa vazio: ele não vê o que está guardado neste navegador. Antes de instalar, baixe uma cópia.</p>
    ${due.map(({ id, title }) => actionButton({ label: `Baixar a cópia de ${title}`, style: "primary" }, () => deliverBackup(id)))}
  `;
  return html`
    <div class="rv-blocks rv-install" data-layout="card" role="group" aria-label="Instalar no iPhone">
      <h2 class="rv-group-title">Instalar no iPhone</h2>
      <p class="rv-text">Na Tela de Início, o site abre como um app e escapa da limpeza de 7 dias do Safari.</p>
      ${due.length > 0 ? backupFirst : steps(worthKeeping.length > 0)}
    </div>
  `;
}
