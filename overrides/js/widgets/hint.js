/** The small, soft line under or beside a label. */

import { html, nothing } from "lit-html";

/** @param {string | undefined} hint */
export const hintView = (hint) => (hint ? html`<small class="rv-hint">${hint}</small>` : nothing);
