/** The parts of the live table's page. */

import { html, nothing } from "lit-html";
import { runWithToast } from "../actions/run-with-toast.js";
import { store } from "../campaign/store.js";
import { copyToClipboard, sendToApp } from "../share/send-copy-download.js";
import { copyText, toastOutcome } from "../share/share-text.js";
import { siteUrl } from "../site/addresses.js";
import { fold } from "../widgets/fold.js";
import { icon } from "../widgets/icon.js";
import { changePlace, leaveTable, replaceLink } from "./places.js";
import { STATE_NAMES, standingWords, troubleWords } from "./status-words.js";

/** @import { LiveStatus } from "./live-table.js" */

/** @type {Record<string, string>} */
const RELAY_STATES = {
  connecting: "conectando",
  working: "funcionando",
  resting: "em pausa",
  dropped: "deixado de lado",
};

/** @param {string} url */
const hostOf = (url) => new URL(url).host;

/** @param {string[]} relays What every player reads before the first connection. */
export const trustView = (relays) => html`
  <p>
    A mesa passa, cifrada, por retransmissores públicos mantidos por outras pessoas: ${relays.map(hostOf).join(", ")}.
    Eles veem o endereço de internet de cada um, a hora e o tamanho das mensagens, e podem guardá-las,
    mas não conseguem ler o jogo. O link é a única tranca: quem o tem pode ler e mudar tudo, menos os
    segredos do mestre.
  </p>
`;

/** @param {string[]} relays The invitation's relays that are not this site's. */
export function otherRelaysView(relays) {
  if (relays.length === 0) return nothing;
  return html`<p class="rv-live-warning" role="note">${icon("warn")}<span>Este convite usa retransmissores que não são os deste site: <b>${relays.map(hostOf).join(", ")}</b>. Entre só se você confia em quem o mandou.</span></p>`;
}

/** @param {LiveStatus} status */
function standingText(status) {
  if (status.state !== "offline" || troubleWords(status)) return standingWords(status);
  return html`Nenhum retransmissor responde. Você pode continuar jogando, e a mesa se acerta quando o sinal voltar. Enquanto isso, use <a href=${siteUrl("mesa/receber/")}>links e códigos</a>.`;
}

/** @param {LiveStatus} status */
export const standingView = (status) => html`
  <div class="rv-live-card" role="status">
    <b class="rv-live-state">${STATE_NAMES[status.state]}</b>
    <span>${standingText(status)}</span>
    ${status.isClockWrong ? html`<span>O relógio deste aparelho está errado. Acerte-o, ou os retransmissores podem recusar as suas mudanças.</span>` : nothing}
  </div>
`;

/** @type {(link: string, code: HTMLCanvasElement | null) => unknown} */
export const invitationView = (link, code) => html`
  <div class="rv-live-card">
    ${code ? html`<div class="rv-code" role="img" aria-label="Código QR">${code}</div>` : nothing}
    <label class="rv-control">
      <span class="rv-label">Link da mesa</span>
      <input type="text" readonly data-live-link=${link} value=${link} .value=${link} @focus=${(/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target).select()} />
    </label>
    <span class="rv-options">
      <button type="button" class="rv-button" @click=${() => copyText(link)}>${icon("copy")}Copiar o link</button>
      <button type="button" class="rv-button" data-style="primary" @click=${() => sendToApp({ url: link }, () => copyToClipboard(link)).then(toastOutcome)}>${icon("share")}Enviar</button>
    </span>
  </div>
`;

/** @param {Event} event */
function rename(event) {
  const name = /** @type {HTMLInputElement} */ (event.target).value.trim();
  runWithToast(() => changePlace({ name }));
}

export const nameView = () => html`
  <label class="rv-control">
    <span class="rv-label">Seu nome, para os outros</span>
    <input type="text" maxlength="40" autocomplete="nickname" value=${store.record.live?.name ?? ""} @change=${rename} />
  </label>
`;

/** @type {(title: string, drawing: import("../engine/protocol.js").Icon, body: unknown) => unknown} */
const foldView = (title, drawing, body) =>
  fold(drawing, title, html`<div class="rv-blocks">${body}</div>`);

/** @param {LiveStatus} status */
export const relaysView = ({ relays }) =>
  foldView(
    "Retransmissores",
    "link",
    html`
      <ul>${relays.map(({ url, state, problem }) => html`<li><b>${hostOf(url)}</b>: ${RELAY_STATES[state]}. ${problem}</li>`)}</ul>
      ${trustView(store.record.live?.relays ?? [])}
    `,
  );

export const newLinkView = () =>
  foldView(
    "Trocar o link",
    "key",
    html`
      <p>A mesa passa para um link novo, e quem fica no antigo deixa de ver o que acontece. Mande o novo a quem deve continuar.</p>
      <button type="button" class="rv-button" data-style="danger" @click=${() => runWithToast(replaceLink)}>Criar um link novo</button>
    `,
  );

/** @param {LiveStatus} status */
export const leavingView = ({ state }) =>
  foldView(
    "Sair da mesa",
    "close",
    html`
      <p>
        A campanha fica neste aparelho, como está agora, e a mesa continua para os outros.
        ${state === "live" ? "Para parar só por hoje, basta fechar o site." : "O que você ainda não enviou fica só aqui."}
      </p>
      <button type="button" class="rv-button" data-style="danger" @click=${() => runWithToast(leaveTable)}>Sair e ficar com uma cópia</button>
    `,
  );

/** @param {() => void} restore */
export const earlierSaveView = (restore) =>
  foldView(
    "A campanha de antes da mesa",
    "undo",
    html`
      <p>Guardamos a campanha como ela estava quando a mesa abriu. Ela volta como mais uma campanha, e esta não muda.</p>
      <button type="button" class="rv-button" @click=${restore}>Recuperar a cópia</button>
    `,
  );
