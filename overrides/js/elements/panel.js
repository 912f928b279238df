/** A whole view in a page: a Ficha, a Mesa, the table's switches. */

import { html, nothing } from "lit-html";
import { exportCampaign } from "../campaign/library.js";
import { backupIsDue } from "../campaign/safekeeping.js";
import { store } from "../campaign/store.js";
import { engine } from "../engine/client.js";
import { inIphoneApp, inIphoneBrowser } from "../share/iphone.js";
import { siteUrl } from "../site.js";
import { blocksView } from "../views/blocks.js";
import { engineNeeded } from "../views/engine-status.js";
import { LiveElement } from "./live-element.js";

const reminder = () => html`
  <div class="rv-blocks" data-layout="card">
    <p class="rv-text">O navegador pode apagar o que está guardado aqui. Tenha uma cópia da campanha.</p>
    <button type="button" class="rv-button" @click=${() => exportCampaign(store.id)}>Baixar uma cópia</button>
  </div>
`;

const emptyApp = () => html`
  <div class="rv-blocks rv-empty-app" data-layout="card">
    <p class="rv-text">Já jogava pelo Safari? O app não vê o que ficou lá.</p>
    <a class="rv-button" href=${siteUrl("mesa/campanhas/")}>Trazer a cópia</a>
  </div>
`;

const links = () => html`
  <nav class="rv-options rv-panel-links" aria-label="Sua campanha">
    <a class="rv-button" href=${siteUrl("mesa/receber/")}>Receber um link</a>
    <a class="rv-button" href=${siteUrl("mesa/historico/")}>Histórico</a>
    <a class="rv-button" href=${siteUrl("mesa/decisoes/")}>Decisões da mesa</a>
    <a class="rv-button" href=${siteUrl("mesa/campanhas/")}>Campanhas e cópia de segurança</a>
    ${inIphoneBrowser ? html`<a class="rv-button" href=${siteUrl("mesa/campanhas/")}>Instalar no iPhone</a>` : nothing}
  </nav>
`;

export class Panel extends LiveElement {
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
    const panel = store.views?.panels[this.dataset.view ?? ""];
    if (!panel) return store.opened ? engineNeeded() : nothing;
    const empty = inIphoneApp && !store.views?.contents;
    return html`${empty ? emptyApp() : nothing}<div class="rv-blocks">${blocksView(panel.blocks)}</div>${backupIsDue() ? reminder() : nothing}${links()}`;
  }
}
