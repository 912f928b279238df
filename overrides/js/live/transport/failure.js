/** The ways in which a relay can let a phone down, and how each is told to the player. */

export const PROBLEMS = {
  unreachable: "Não foi possível conectar.",
  silent: "Não responde.",
  "rate-limited": "Pediu uma pausa, porque recebeu mensagens demais.",
  restricted: "Não aceita mensagens de qualquer pessoa.",
  "auth-required": "Não aceitou a identificação deste aparelho.",
  "too-large": "Não aceita uma campanha deste tamanho.",
  "date-ahead": "Recusou a hora deste aparelho, que parece adiantada.",
  "date-behind": "Recusou a hora deste aparelho, que parece atrasada.",
  "date-wrong": "Recusou a hora deste aparelho, que parece errada.",
  superseded: "Não troca a mensagem antiga pela nova.",
  "not-stored": "Diz que guarda as mensagens, mas não as devolve.",
  flooding: "Envia mensagens demais.",
  refused: "Recusou o pedido deste aparelho.",
};

/** @typedef {keyof typeof PROBLEMS} Reason */

/**
 * NIP-01 standardises only a prefix, so dates and sizes are told by the words that relay programs
 * use. The first match counts.
 *
 * @type {[RegExp, Reason][]}
 */
const WORDINGS = [
  [/^(restricted|pow):/, "restricted"],
  [/^auth-required:/, "auth-required"],
  [/^(duplicate|replaced):/, "superseded"],
  [/rate.?limit|too fast|slow down/, "rate-limited"],
  [/too late|future/, "date-ahead"],
  [/too early|too old|in the past|expired/, "date-behind"],
  [/created_at|creation date|timestamp/, "date-wrong"],
  [/too (large|big|long)|longer than|max.* size/, "too-large"],
];

/**
 * @param {unknown} message The words of an OK, a CLOSED or a NOTICE.
 * @returns {Reason}
 */
export function reasonOf(message) {
  const words = typeof message === "string" ? message.slice(0, 300).toLowerCase() : "";
  return WORDINGS.find(([wording]) => wording.test(words))?.[1] ?? "refused";
}

/** @param {Reason} reason */
export const isAboutDate = (reason) => reason.startsWith("date-");

/**
 * Whether the signal may be to blame, and not the relay.
 *
 * @param {Reason} reason
 */
export const isAccident = (reason) => reason === "unreachable" || reason === "silent";

/** Ends a connection. */
export class Failure extends Error {
  /** @param {Reason} reason */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}
