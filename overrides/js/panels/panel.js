/** A panel fills a page with the engine's blocks: a Ficha, a Mesa, or the Decisões da mesa. */

import { html, nothing } from "lit-html";
import { blocksView } from "../blocks/blocks.js";
import { backupIsDue } from "../campaign/data-loss.js";
import { store } from "../campaign/store.js";
import { inIphoneApp, inIphoneBrowser } from "../device/iphone.js";
import { engine } from "../engine/client.js";
import { GAMES, gameOfName } from "../games/registry.js";
import { splitThumb } from "../pieces/thumb.js";
import { siteUrl } from "../site/addresses.js";
import { engineStatusView } from "../widgets/engine-status.js";
import { icon } from "../widgets/icon.js";
import { outdatedView } from "../widgets/storage-status.js";
import { CampaignElement } from "./campaign-element.js";
import { deliverBackup, inAppNotice } from "./deliver-backup.js";

/** @import { Icon, Panel } from "../engine/protocol.js" */

const backupReminder = () => html`
  <div class="rv-blocks rv-backup-reminder" data-layout="card">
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

/** @type {(path: string, drawing: Icon, label: string) => unknown} */
const pageLink = (path, drawing, label) =>
  html`<a class="rv-button" data-style="item" href=${siteUrl(path)}>${icon(drawing)}<span class="rv-button-words">${label}</span>${icon("next")}</a>`;

const hasDecisions = Object.values(GAMES).some((game) => game.has_switches);

const campaignLinks = () => html`
  <nav class="rv-panel-links" aria-label="Sua campanha">
    <span class="rv-overline" aria-hidden="true">Sua campanha</span>
    <span class="rv-options" data-layout="list">
      ${pageLink("mesa/receber/", "link", "Receber um link")}
      ${pageLink("mesa/historico/", "history", "Histórico")}
      ${hasDecisions ? pageLink("mesa/decisoes/", "flag", "Decisões da mesa") : nothing}
      ${pageLink("mesa/campanhas/", "bag", "Campanhas e cópia de segurança")}
      ${inIphoneBrowser ? pageLink("mesa/campanhas/", "plus", "Instalar no iPhone") : nothing}
    </span>
  </nav>
`;

export class PanelElement extends CampaignElement {
  /** @override */
  connectedCallback() {
    super.connectedCallback();
    store.watch(this, this.dataset.view ?? "");
    const game = gameOfName(this.dataset.view ?? "");
    if (game) this.dataset.game = game;
    if (engine.state === "idle") engine.start();
  }

  /** @override */
  disconnectedCallback() {
    super.disconnectedCallback();
    store.watch(this, null);
  }

  /** @returns {Panel | undefined} The panel that the build drew, if the campaign is still empty. */
  #emptyPanel() {
    const { empty } = this.dataset;
    return empty && store.isEmpty ? JSON.parse(empty) : undefined;
  }

  /** @override */
  view() {
    if (store.outdated) return outdatedView();
    const drawn = store.views?.panels[this.dataset.view ?? ""];
    const panel = drawn ?? this.#emptyPanel();
    if (!panel) return store.opened ? html`${inAppNotice()}${engineStatusView()}` : nothing;
    const isEmptyApp = inIphoneApp && !store.views?.contents;
    const isInALongerPage = this.closest("rv-live") !== null;
    const { body, bar } = splitThumb(panel.blocks);
    const failure = !drawn && engine.state === "failed" ? engineStatusView() : nothing;
    return html`${inAppNotice()}${failure}${isEmptyApp ? emptyAppNotice() : nothing}<div class="rv-blocks">${blocksView(body)}</div>${backupIsDue() ? backupReminder() : nothing}${isInALongerPage ? nothing : campaignLinks()}${blocksView(bar)}`;
  }
}
