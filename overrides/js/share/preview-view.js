/**
 * The share dialog's view of something that was received, with the choices of what to do with it.
 */

import { html, nothing } from "lit-html";
import { blocksView, blockView } from "../blocks/blocks.js";
import { buttonsView } from "../blocks/buttons.js";
import { destinationsView } from "../blocks/destinations.js";
import { inIphoneBrowser } from "../device/iphone.js";
import { actionButton } from "../widgets/action-button.js";
import { stepsView, verdictView } from "../widgets/verdict-and-steps.js";
import { copyToClipboard } from "./send-copy-download.js";

/** @import { Action, Block, Preview } from "../engine/protocol.js" */
/** @import { ReportOutcome } from "./offer-view.js" */

/** @typedef {(action: Action, event: Event) => void} Tap */

/**
 * @param {Block} block
 * @param {Tap} apply
 */
function targetView(block, apply) {
  if (block.type === "buttons") return buttonsView(block, apply);
  if (block.type === "destinations") return destinationsView(block, apply);
  return blockView(block);
}

/**
 * @param {Preview} preview
 * @param {string} link The text that the preview came in, or "" for a file.
 * @param {{ choose: Tap, apply: Tap, close: () => void, report: ReportOutcome }} on
 */
export function previewView({ blocks, choices, result, targets = [] }, link, on) {
  const forTheApp = html`
    <p class="rv-text">Joga pelo app da Tela de Início? Ele não vê o que fica aqui. Copie o link e cole no app, em Buscar.</p>
    ${actionButton({ label: "Copiar o link" }, () => on.report(copyToClipboard(link)))}
  `;
  const steps = result?.steps.filter((step) => step.text) ?? [];
  return {
    body: html`
      ${result ? verdictView(result) : nothing}
      ${targets.map((block) => targetView(block, on.apply))}
      ${steps.length > 0 ? stepsView(steps) : nothing}
      ${blocksView(blocks)}${inIphoneBrowser && link && (!result || targets.length > 0) ? forTheApp : nothing}
    `,
    footer: html`
      ${choices.map((action) => actionButton(action, (event) => on.choose(action, event)))}
      ${choices.length > 0 ? actionButton({ label: "Agora não", style: "quiet" }, on.close) : nothing}
    `,
  };
}
