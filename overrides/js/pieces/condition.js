/** The "condition" piece is something that a creature is under, and until when. */

import { html } from "lit-html";
import { hintView } from "../widgets/hint.js";
import { icon } from "../widgets/icon.js";
import { tappable } from "./tappable.js";

/** @import { Condition } from "../engine/protocol.js" */

/** @param {Condition} condition */
export const conditionView = (condition) =>
  tappable(
    "rv-condition",
    condition.action,
    html`${icon(condition.icon)}<span>${condition.label} ${hintView(condition.hint)}</span>`,
  );
