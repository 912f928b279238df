/** Turns bytes into text and back. */

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const BASE32_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";

/** @type {(text: string) => Bytes} */
export const toUtf8 = (text) => new TextEncoder().encode(text);

/** @type {(bytes: Uint8Array) => string} */
export const toHex = (bytes) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @type {(text: string) => Bytes} */
export const fromHex = (text) =>
  Uint8Array.from(text.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));

/** @type {(bytes: Bytes) => string} */
export const toBase64 = (bytes) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

/** @type {(text: string) => Bytes} */
export const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

/** @type {(value: number, width: number) => string} */
const binary = (value, width) => value.toString(2).padStart(width, "0");

/**
 * Base32 as in RFC 4648, without padding.
 *
 * @param {Bytes} bytes
 */
export function toBase32(bytes) {
  const bits = Array.from(bytes, (byte) => binary(byte, 8)).join("");
  const groups = bits.match(/.{1,5}/g) ?? [];
  return groups.map((group) => BASE32_DIGITS[Number.parseInt(group.padEnd(5, "0"), 2)]).join("");
}

/** @param {string} text Only digits of base32, in either case. */
export function fromBase32(text) {
  const digits = [...text.toUpperCase()];
  const bits = digits.map((digit) => binary(BASE32_DIGITS.indexOf(digit), 5)).join("");
  return Uint8Array.from(bits.match(/.{8}/g) ?? [], (group) => Number.parseInt(group, 2));
}

/** @param {Uint8Array[]} parts */
export function joined(parts) {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let start = 0;
  for (const part of parts) {
    whole.set(part, start);
    start += part.length;
  }
  return whole;
}
