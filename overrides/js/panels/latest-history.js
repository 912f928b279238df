/** On a desktop, the history's latest lines stand beside the Mesa. */

import { html, nothing } from "lit-html";
import { isPrivate, readHistory } from "../campaign/history-lines.js";
import { store } from "../campaign/store.js";
import { siteUrl } from "../site/addresses.js";
import { CampaignElement } from "./campaign-element.js";

/** @import { HistoryLine } from "../engine/protocol.js" */

// This is the width in latest-history.css.
const WIDE = matchMedia("screen and (min-width: 76.25em)");
const LINES_SHOWN = 10;

/**
 * A line's first part says who it is about, and leads the rest.
 *
 * @param {HistoryLine} line
 */
function lineView({ text }) {
  const [lead, ...rest] = text.split(" · ");
  return html`<li><b>${lead}</b> ${rest.join(" · ")}</li>`;
}

export class LatestHistory extends CampaignElement {
  /** @type {HistoryLine[]} The lines on show, newest first. */
  #lines = [];
  /** The number of the latest read, so that a slower one before it is not drawn. */
  #latestRead = 0;
  #resized = () => this.changed();

  /** @override */
  connectedCallback() {
    super.connectedCallback();
    WIDE.addEventListener("change", this.#resized);
  }

  /** @override */
  disconnectedCallback() {
    super.disconnectedCallback();
    WIDE.removeEventListener("change", this.#resized);
  }

  /** @override */
  async changed() {
    if (!store.opened || !WIDE.matches || !this.closest("rv-panel")) return;
    const number = ++this.#latestRead;
    const count = store.record.lines;
    const lines = await readHistory(store.id, count - LINES_SHOWN, count).catch(() => []);
    if (number !== this.#latestRead) return;
    // Players may be looking at the Mesa, so the GM's secrets stay off it.
    this.#lines = lines.filter((line) => !isPrivate(line)).reverse();
    this.draw();
  }

  /** @override */
  view() {
    if (this.#lines.length === 0) return nothing;
    return html`
      <div class="rv-heading" data-level="section">
        <div class="rv-heading-words"><h2>Histórico</h2></div>
        <a class="rv-button" data-style="link" href=${siteUrl("mesa/historico/")}>Ver tudo</a>
      </div>
      <ol reversed>${this.#lines.map(lineView)}</ol>
    `;
  }
}
