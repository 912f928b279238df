/** The dock's line about what a live table needs from the player. */

import { html, nothing } from "lit-html";
import { reloadWhenSaved } from "../campaign/before-reload.js";
import { noticeView } from "../dock/storage-notices.js";
import { siteUrl } from "../site/addresses.js";
import { liveTable } from "./live-table.js";
import { troubleWords } from "./status-words.js";

const MAX_CHANGES_NAMED = 3;

/** @param {string[]} asks */
function askView(asks) {
  const named = asks.slice(0, MAX_CHANGES_NAMED).join("; ");
  const more = asks.length > MAX_CHANGES_NAMED ? `, e mais ${asks.length - MAX_CHANGES_NAMED}` : "";
  return html`
    <div class="rv-dock-notice rv-live-ask" role="alert">
      <span>A mesa andou enquanto isto esperava para ser enviado: ${named}${more}. Ainda vale?</span>
      <button type="button" class="rv-button" @click=${() => liveTable.decide("discard")}>Descartar</button>
      <button type="button" class="rv-button" data-style="primary" @click=${() => liveTable.decide("apply")}>Ainda vale</button>
    </div>
  `;
}

export function liveNotice() {
  const { status, refusals } = liveTable;
  if (!status) return nothing;
  if (status.asks.length > 0) return askView(status.asks);
  if (refusals.length > 0) {
    const what =
      refusals.length === 1
        ? "Um toque seu não valeu."
        : `${refusals.length} toques seus não valeram.`;
    const words = html`<a href=${siteUrl("mesa/historico/")}>${what} ${refusals.at(-1)}</a>`;
    return noticeView(words, "Entendi", () => liveTable.dismissRefusals());
  }
  const trouble = troubleWords(status);
  if (status.isNewer)
    return noticeView(html`<span data-outdated>${trouble}</span>`, "Atualizar", reloadWhenSaved);
  if (!trouble) return nothing;
  return html`<p class="rv-warning" role="alert"><a href=${siteUrl("mesa/ao-vivo/")}>${trouble}</a></p>`;
}
