/** "Resumo" has the engine sum an evening up, and shows the text before it is sent anywhere. */

import { html, nothing } from "lit-html";
import { store } from "../campaign/store.js";
import { engine } from "../engine/client.js";
import { copyText, shareText } from "../share/share-text.js";
import { engineStatusView } from "../widgets/engine-status.js";
import { icon } from "../widgets/icon.js";
import { eveningName, walkBack } from "./evenings.js";

/** @import { HistoryLine, Recap, Reply } from "../engine/protocol.js" */

/**
 * Rejects if the engine cannot start, or if the history cannot be read.
 *
 * @param {number} place How many evenings came after the one to sum up.
 * @returns {Promise<Reply>}
 */
export async function askForRecap(place) {
  /** @type {HistoryLine[]} */
  const lines = [];
  /** @type {Set<string>} */
  const undone = new Set();
  let date = () => "";
  await walkBack({ id: store.id, count: store.record.lines, waiting: [] }, (entry) => {
    const { line, evening, isUndone } = entry;
    if (evening.place !== place) return evening.place < place;
    lines.push(line);
    if (isUndone && line.change) undone.add(line.change);
    date = () => eveningName(evening);
    return true;
  });
  const evening = { date: date(), lines: lines.reverse(), is_latest: place === 0 };
  return store.query({ op: "recap", ...evening, undone: [...undone] });
}

/** @param {Recap} recap */
const textView = ({ text, notice }) => html`
  <div class="rv-recap-text">${text.split("\n").map((line) => html`<p>${line}</p>`)}</div>
  ${notice ? html`<p class="rv-text">${notice}</p>` : nothing}
  <span class="rv-options">
    <button type="button" class="rv-button" @click=${() => copyText(text)}>${icon("copy")}Copiar</button>
    <button type="button" class="rv-button" data-style="primary" @click=${() => shareText(text)}>${icon("share")}Compartilhar</button>
  </span>
`;

/** @param {Reply | null} reply Null while the engine has yet to answer. */
export function recapView(reply) {
  let body =
    engine.state === "ready" ? html`<p class="rv-text">Resumindo…</p>` : engineStatusView();
  if (reply?.recap) body = textView(reply.recap);
  if (reply?.refusal) body = html`<p class="rv-text" role="alert">${reply.refusal.message}</p>`;
  return html`<div class="rv-blocks rv-recap" data-layout="card" role="group" aria-label="Resumo da sessão">${body}</div>`;
}
