/** The "tag" piece is a few coloured words. */

import { html, nothing } from "lit-html";
import { icon } from "../widgets/icon.js";

/** @import { Tag } from "../engine/protocol.js" */

/** @param {Tag} tag */
export const tagView = (tag) =>
  html`<span class="rv-tag" data-style=${tag.style ?? nothing} data-colour=${tag.colour ?? nothing}>${icon(tag.icon)}${tag.text}</span>`;
