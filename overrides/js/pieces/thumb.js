/** The "thumb" piece is a panel's action bar, which stays in reach while the panel scrolls. */

import { html } from "lit-html";
import { blocksView } from "../blocks/blocks.js";

/** @import { Block, Thumb } from "../engine/protocol.js" */

/** @param {Thumb} thumb */
export const thumbView = ({ blocks }) =>
  html`<rv-thumb class="rv-thumb"><div class="rv-blocks">${blocksView(blocks)}</div></rv-thumb>`;

/**
 * Parts a panel's blocks into those that scroll and its action bar, which is drawn last.
 *
 * @param {Block[]} blocks
 */
export const splitThumb = (blocks) => ({
  body: blocks.filter((block) => block.type !== "thumb"),
  bar: blocks.filter((block) => block.type === "thumb"),
});

/** Tells the page how tall its action bar is, so that the page's end can scroll clear of it. */
export class ThumbElement extends HTMLElement {
  #observer = new ResizeObserver(() => {
    document.documentElement.style.setProperty("--rv-thumb-height", `${this.offsetHeight}px`);
  });

  connectedCallback() {
    if (this.closest("rv-panel")) this.#observer.observe(this);
  }

  disconnectedCallback() {
    this.#observer.disconnect();
  }
}
