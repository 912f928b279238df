/** The label above a block's controls, with the mark of its ruling. */

import { html, nothing } from "lit-html";
import { rulingMark } from "../definitions/ruling-mark.js";

/** @type {(label?: string, ruling?: string) => unknown} */
export const labelView = (label, ruling) =>
  label ? html`<span class="rv-label">${label} ${rulingMark(ruling ?? "")}</span>` : nothing;
