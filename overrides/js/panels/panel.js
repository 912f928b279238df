/** A panel fills a page with the engine's blocks: a Ficha, a Mesa, or the Decisões da mesa. */

import { html, nothing } from "lit-html";
import { blocksView } from "../blocks/blocks.js";
import { backupIsDue } from "../campaign/data-loss.js";
import { store } from "../campaign/store.js";
import { inIphoneApp, inIphoneBrowser } from "../device/iphone.js";
import { engine } from "../engine/client.js";
import { siteUrl } from "../site/addresses.js";
import { engineStatusView } from "../widgets/engine-status.js";
import { outdatedView } from "../widgets/storage-status.js";
import { deliverBackup, inAppNotice } from "./deliver-backup.js";
import { LiveElement } from "./live-element.js";

const backupReminder = () => html`
  <div class="rv-blocks" data-layout="card">
    <p class="rv-text">O navegador pode apagar o que está guardado aqui. Tenha uma cópia da campanha.</p>
    <button type="button" class="rv-button" @click=${() => deliverBackup(store.id)}>Baixar uma cópia</button>
  </div>
`;

const emptyAppNotice = () => html`
  <div class="rv-blocks rv-empty-app" data-layout="card">
    <p class="rv-text">Já jogava pelo Safari? O app não vê o que ficou lá.</p>
    <a class="rv-button" href=${siteUrl("mesa/campanhas/")}>Trazer a cópia</a>
  </div>
`;

const campaignLinks = () => html`
  <nav class="rv-options rv-panel-links" aria-label="Sua campanha">
    <a class="rv-button" href=${siteUrl("mesa/receber/")}>Receber um link</a>
    <a class="rv-button" href=${siteUrl("mesa/historico/")}>Histórico</a>
    <a class="rv-button" href=${siteUrl("mesa/decisoes/")}>Decisões da mesa</a>
    <a class="rv-button" href=${siteUrl("mesa/campanhas/")}>Campanhas e cópia de segurança</a>
    ${inIphoneBrowser ? html`<a class="rv-button" href=${siteUrl("mesa/campanhas/")}>Instalar no iPhone</a>` : nothing}
  </nav>
`;

export class PanelElement extends LiveElement {
  /** @override */
  connectedCallback() {
    super.connectedCallback();
    store.watch(this, this.dataset.view ?? "");
    if (engine.state === "idle") engine.start();
  }

  /** @override */
  disconnectedCallback() {
    super.disconnectedCallback();
    store.watch(this, null);
  }

  /** @override */
  view() {
    if (store.outdated) return outdatedView();
    const panel = store.views?.panels[this.dataset.view ?? ""];
    if (!panel) return store.opened ? html`${inAppNotice()}${engineStatusView()}` : nothing;
    const empty = inIphoneApp && !store.views?.contents;
    return html`${inAppNotice()}${empty ? emptyAppNotice() : nothing}<div class="rv-blocks">${blocksView(panel.blocks)}</div>${backupIsDue() ? backupReminder() : nothing}${campaignLinks()}`;
  }
}
