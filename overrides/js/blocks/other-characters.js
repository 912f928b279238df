/** The "other_characters" block lists the characters of this device's other campaigns. */

import { html, render } from "lit-html";
import { database } from "../campaign/database.js";
import { CAMPAIGN_PREFIX, isRecord, recordKey } from "../campaign/storage-format.js";
import { store } from "../campaign/store.js";
import { engine } from "../engine/client.js";
import { blocksView } from "./blocks.js";

/** @import { Block, OtherCharacters } from "../engine/protocol.js" */

/**
 * What each other campaign gives as a panel. Nothing is written, and one that does not open is
 * left out.
 *
 * @param {string} panel
 * @returns {Promise<Block[]>}
 */
async function blocksOfOtherCampaigns(panel) {
  const entries = await database.readOrRecall((reader) => reader.list(CAMPAIGN_PREFIX));
  const blocks = [];
  for (const [key, record] of entries) {
    if (key === recordKey(store.id) || !isRecord(record)) continue;
    const reply = await engine.call({ op: "view", save: record.save, panels: [panel] });
    blocks.push(...(reply.views?.panels[panel]?.blocks ?? []));
  }
  return blocks;
}

export class OtherCharactersElement extends HTMLElement {
  /** @type {OtherCharacters | undefined} */
  block;

  async connectedCallback() {
    if (!this.block) return;
    const { title, panel } = this.block;
    const blocks = await blocksOfOtherCampaigns(panel).catch(() => []);
    /** @type {Block[]} */
    const section = [
      { type: "heading", title, level: "section", blocks: [], below: [] },
      { type: "group", layout: "list", blocks },
    ];
    this.hidden = blocks.length === 0;
    if (!this.hidden) render(html`<div class="rv-blocks">${blocksView(section)}</div>`, this);
  }
}
