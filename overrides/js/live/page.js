/** The live table's page, on which a GM opens a table and a player joins one. */

import { html, nothing } from "lit-html";
import { runWithToast } from "../actions/run-with-toast.js";
import { store } from "../campaign/store.js";
import { CampaignElement } from "../panels/campaign-element.js";
import { siteUrl } from "../site/addresses.js";
import { loadQr, loadTransport } from "../site/on-demand.js";
import { liveTable } from "./live-table.js";
import * as parts from "./page-views.js";
import { joinTable, openTable, readEarlierSave, restoreEarlierSave } from "./places.js";

/** @import { Reply, Save } from "../engine/protocol.js" */
/** @import { LiveStatus } from "./live-table.js" */
/** @import { Invitation } from "./places.js" */

const NOT_LOADED = "Esta parte do site não carregou. Confira o sinal e recarregue a página.";
const NOT_SECURE = "A mesa ao vivo só funciona num endereço que comece com https.";
const NO_INVITATION = "Isto não é um convite. Peça que mandem o link de novo.";

export class LivePage extends CampaignElement {
  /** @type {string[] | undefined} The relays that this site names. */
  #relays;
  /** @type {Invitation | undefined} The invitation in the address, until it is accepted. */
  #invitation;
  #problem = "";
  #isStarting = false;
  /** @type {{ secret?: string, link: string, code: HTMLCanvasElement | null }} */
  #ownInvitation = { link: "", code: null };
  /** @type {Save | undefined} */
  #earlierSave;
  #following = new AbortController();

  /** @override */
  connectedCallback() {
    super.connectedCallback();
    this.#following = new AbortController();
    const { signal } = this.#following;
    liveTable.addEventListener("change", () => this.draw(), { signal });
    addEventListener("hashchange", () => this.#readAddress(), { signal });
    addEventListener("popstate", () => this.#readAddress(), { signal });
    this.#readAddress();
    this.#loading(async () => {
      this.#relays = await (await fetch(siteUrl("assets/rv/relays.json"))).json();
    });
  }

  /** @override */
  disconnectedCallback() {
    super.disconnectedCallback();
    this.#following.abort();
  }

  /** @override */
  async changed() {
    this.draw();
    this.#earlierSave = await readEarlierSave(store.id);
    await this.#loading(() => this.#writeOwnInvitation());
  }

  /** @param {() => Promise<void>} task */
  async #loading(task) {
    try {
      await task();
    } catch {
      this.#problem = NOT_LOADED;
    }
    this.draw();
  }

  async #writeOwnInvitation() {
    const place = store.record.live;
    if (!place || place.secret === this.#ownInvitation.secret) return;
    const [{ writeInvitation }, { drawQrCode }] = await Promise.all([loadTransport(), loadQr()]);
    const link = siteUrl(`mesa/ao-vivo/#${writeInvitation(place)}`);
    this.#ownInvitation = { secret: place.secret, link, code: drawQrCode(link) };
  }

  #readAddress() {
    const { hash } = location;
    if (hash && !document.getElementById(hash.slice(1))) this.#readInvitation(hash);
  }

  /** @param {string} text */
  #readInvitation(text) {
    return this.#loading(async () => {
      const read = (await loadTransport()).readInvitation(text) ?? { problem: NO_INVITATION };
      this.#problem = "problem" in read ? read.problem : "";
      this.#invitation = "problem" in read ? undefined : read;
    });
  }

  /** @param {() => Promise<Reply>} task A task that opens or joins a table. */
  async #start(task) {
    if (this.#isStarting) return;
    this.#isStarting = true;
    this.draw();
    if (await runWithToast(task)) {
      this.#invitation = undefined;
      // The address would otherwise keep the table's secret, and ask again after a reload.
      history.replaceState(history.state, "", location.pathname);
    }
    this.#isStarting = false;
    this.draw();
  }

  /** @type {(label: string, task: () => Promise<Reply>) => unknown} */
  #startButton(label, task) {
    return html`<button type="button" class="rv-button" data-style="primary" aria-busy=${this.#isStarting} @click=${() => this.#start(task)}>${label}</button>`;
  }

  /** @param {Invitation} invitation */
  #joiningView(invitation) {
    const others = invitation.relays.filter((relay) => !this.#relays?.includes(relay));
    return html`
      <div class="rv-live-card">
        <b>Você recebeu um convite</b>
        ${parts.trustView(invitation.relays)}${parts.otherRelaysView(others)}
        ${this.#startButton("Entrar na mesa", () => joinTable(invitation))}
        <small class="rv-hint">A mesa chega como mais uma campanha. As que você já tem não mudam.</small>
      </div>
    `;
  }

  /** @param {string[]} relays */
  #openingView(relays) {
    /** @param {SubmitEvent} event */
    const readPasted = (event) => {
      event.preventDefault();
      const form = /** @type {HTMLFormElement} */ (event.target);
      this.#readInvitation(String(new FormData(form).get("link")));
    };
    return html`
      <div class="rv-live-card">
        <b>Todos os celulares no mesmo jogo</b>
        ${parts.trustView(relays)}
        ${this.#startButton("Abrir mesa ao vivo", () => openTable(relays))}
        <small class="rv-hint">Você será o mestre de ${store.views?.name ? `“${store.views.name}”` : "uma campanha nova"}.</small>
      </div>
      <form class="rv-control rv-entry" @submit=${readPasted}>
        <label>
          <span class="rv-label">Recebeu um convite? Cole-o aqui</span>
          <input type="text" name="link" autocomplete="off" autocapitalize="off" required />
        </label>
        <button type="submit" class="rv-button">Ver o convite</button>
      </form>
    `;
  }

  /** @param {LiveStatus} status */
  #tableView(status) {
    const { secret, link, code } = this.#ownInvitation;
    const invitation =
      secret === store.record.live?.secret ? parts.invitationView(link, code) : nothing;
    const seat = status.hasTable ? html`<rv-panel data-view="lugar.mesa"></rv-panel>` : nothing;
    const isInTrouble = status.state === "offline";
    const isGm = store.views?.is_gm ?? false;
    return html`
      ${isGm && !isInTrouble ? invitation : nothing}${parts.standingView(status)}
      ${seat}${parts.nameView()}${isGm && !isInTrouble ? nothing : invitation}
      ${parts.relaysView(status)}${isGm ? parts.newLinkView() : nothing}${parts.leavingView(status)}
    `;
  }

  #mainView() {
    if (!isSecureContext) return html`<p>${NOT_SECURE}</p>`;
    if (!store.opened || !this.#relays) return nothing;
    const invitation = this.#invitation;
    if (invitation && invitation.secret !== store.record.live?.secret)
      return this.#joiningView(invitation);
    if (liveTable.status) return this.#tableView(liveTable.status);
    return this.#openingView(this.#relays);
  }

  /** @override */
  view() {
    const save = this.#earlierSave;
    return html`
      <div class="rv-blocks rv-live">
        ${this.#problem ? html`<p class="rv-live-warning" role="alert">${this.#problem}</p>` : nothing}
        ${this.#mainView()}
        ${save ? parts.earlierSaveView(() => runWithToast(() => restoreEarlierSave(save))) : nothing}
      </div>
    `;
  }
}
