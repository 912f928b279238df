/** Writes an invitation as `mesa1-LENGTH-DATA`, and finds it again in a message. */

import { fromBase32, fromHex, joined, toBase32, toHex, toUtf8 } from "./bytes.js";
import { isRelayList } from "./relay-address.js";
import { SECRET_BYTES } from "./sealing.js";

/** @typedef {{ secret: string, relays: string[] }} Invitation */

const CHECKSUM_BYTES = 4;
const USUAL_SCHEME = "wss://";
const MAX_INVITATIONS_TRIED = 20;

// Without its "#", an invitation must look whole enough not to be words such as "mesa2-3".
const HEADER = /(?:#|(?=mesa\d+-\d+-[a-z2-7]{8}))mesa(\d{1,4})-(?:(\d{1,4})-)?/gi;
const PERCENT_ESCAPE = /%(?:25)*([0-7][\da-f])/gi;
// What wrapping leaves in a long word: breaks, invisible break points and an e-mail's quote marks.
const BREAKS = /[\s>\xad\u200b-\u200f\u2060]+|%E2%80%8B|%C2%A[0D]/gi;

const ASK_AGAIN = "Peça que o enviem de novo, ou leia o código QR.";
const CUT = `Este convite foi cortado no caminho: falta um pedaço. ${ASK_AGAIN}`;
const ALTERED = `Este convite foi cortado ou alterado no caminho. ${ASK_AGAIN}`;
const NEWER = "Este convite vem de uma versão mais nova do site. Atualize o site e abra de novo.";
const BAD_RELAY = "Este convite indica um retransmissor que o site não aceita. Peça outro convite.";

/**
 * The CRC-32 of zlib, big-endian.
 *
 * @param {Uint8Array} bytes
 */
function checksum(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ 0xedb88320 : crc >>> 1;
  }
  return Uint8Array.from([24, 16, 8, 0], (shift) => ~crc >>> shift);
}

/**
 * The fragment of an invitation's address, without the "#".
 *
 * @param {Invitation} invitation
 */
export function writeInvitation({ secret, relays }) {
  const addresses = relays.map((relay) => relay.replace(USUAL_SCHEME, "")).join(" ");
  const body = joined([fromHex(secret), toUtf8(addresses)]);
  const data = toBase32(joined([checksum(body), body]));
  return `mesa1-${data.length}-${data}`;
}

/**
 * The first whole invitation in a text, or else what is wrong with the first one.
 *
 * @param {string} message
 * @returns {Invitation | { problem: string } | null}
 */
export function readInvitation(message) {
  const text = message
    .replace(PERCENT_ESCAPE, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(BREAKS, "");
  const found = [...text.matchAll(HEADER)].slice(0, MAX_INVITATIONS_TRIED).map((header) => {
    const start = header.index + header[0].length;
    const length = Number(header[2] ?? 0);
    const data = text.slice(start, start + length);
    if (Number(header[1]) > 1) return { problem: NEWER };
    if (data.length < length || !/^[a-z2-7]+$/i.test(data)) return { problem: CUT };
    return decode(data);
  });
  return found.find((each) => "secret" in each) ?? found[0] ?? null;
}

/**
 * @param {string} data
 * @returns {Invitation | { problem: string }}
 */
function decode(data) {
  const bytes = fromBase32(data);
  const body = bytes.subarray(CHECKSUM_BYTES);
  if (toHex(bytes.subarray(0, CHECKSUM_BYTES)) !== toHex(checksum(body))) {
    return { problem: ALTERED };
  }
  const addresses = new TextDecoder().decode(body.subarray(SECRET_BYTES)).split(" ");
  const relays = addresses.map((each) => (each.startsWith("ws://") ? each : USUAL_SCHEME + each));
  if (!isRelayList(relays)) return { problem: BAD_RELAY };
  return { secret: toHex(body.subarray(0, SECRET_BYTES)), relays };
}
