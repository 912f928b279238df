/** The "text" block is one paragraph. */

import { html, nothing } from "lit-html";
import { rulingMark } from "../definitions/ruling-mark.js";

/** @import { Text } from "../engine/protocol.js" */

/** @param {Text} block */
export const textView = ({ text, tone, ruling }) =>
  html`<p class="rv-text" data-tone=${tone ?? nothing}>${text} ${rulingMark(ruling ?? "")}</p>`;
