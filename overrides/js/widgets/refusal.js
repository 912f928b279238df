/** A refusal shows the engine's reason, and marks the part of the typed text that caused it. */

import { html, nothing } from "lit-html";

/** @import { Refusal } from "../engine/protocol.js" */

/** @param {string[]} place */
const placeView = ([before, wrong, after]) =>
  html`<code>${before}<mark>${wrong || "…"}</mark>${after}</code>`;

/** @param {Refusal} refusal */
export const refusalView = ({ message, place }) => html`
  <div class="rv-refusal" role="alert">
    ${place ? placeView(place) : nothing}
    <p>${message}</p>
  </div>
`;
