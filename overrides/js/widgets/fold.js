/** A line of a list that opens to show more. */

import { html } from "lit-html";
import { icon } from "./icon.js";

/** @import { Icon } from "../engine/protocol.js" */

/**
 * @param {Icon | null | undefined} drawing
 * @param {string | undefined} title
 * @param {unknown} inside
 */
export const fold = (drawing, title, inside) =>
  html`<details class="rv-fold"><summary>${icon(drawing)}<span>${title}</span>${icon("next")}</summary>${inside}</details>`;
