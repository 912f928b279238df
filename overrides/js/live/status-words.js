/** How a live table stands, in words. */

/** @import { LiveStatus } from "./live-table.js" */
/** @import { Member } from "./members.js" */

/** @type {Record<LiveStatus["state"], string>} */
export const STATE_NAMES = {
  connecting: "Conectando",
  live: "Ao vivo",
  sending: "Enviando",
  offline: "Sem conexão",
};

/** @param {Member} member */
export const memberName = ({ name, seat }) => [name, seat].filter(Boolean).join(" · ") || "Alguém";

/** @param {string[]} heaviest */
function tooLargeWords(heaviest) {
  const what = heaviest.length > 0 ? ` O que mais pesa: ${heaviest.join(", ")}.` : "";
  return `A campanha ficou grande demais para os retransmissores.${what} Baixe uma cópia e apague as anotações longas, os modelos e os relógios que já não usa.`;
}

/**
 * What the player must mend for the table to go on, or nothing.
 *
 * @param {LiveStatus} status
 */
export function troubleWords({ problem, isNewer, heaviest }) {
  if (isNewer) return "A mesa já usa uma versão mais nova do site.";
  if (heaviest) return tooLargeWords(heaviest);
  return problem;
}

/** @param {LiveStatus} status */
export function standingWords(status) {
  const trouble = troubleWords(status);
  if (trouble) return trouble;
  if (!status.hasTable && status.hasHeard) {
    return "Os retransmissores ainda não têm esta mesa. Peça para alguém do grupo abrir o site, e ela aparece aqui.";
  }
  if (status.state === "connecting") return "Testando os retransmissores…";
  if (status.members.length === 0) return "Por enquanto, só você está aqui.";
  return ["Com você:", status.members.map(memberName).join(", ")].join(" ");
}
