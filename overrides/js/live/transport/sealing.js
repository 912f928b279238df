/** Derives a table's key and tags from its secret, and encrypts with that key. */

import { fromBase64, fromHex, joined, toBase64, toHex, toUtf8 } from "./bytes.js";

/** @import { Bytes } from "./bytes.js" */

/** @typedef {"head" | "presence"} Slot Each phone has these two places on each relay. */
/** @typedef {{ key: CryptoKey, tags: Record<Slot, string> }} TableKeys */

export const SECRET_BYTES = 16;
export const TAG_BYTES = 16;
const NONCE_BYTES = 12;
const GCM_CHECK_BYTES = 16;

export const newSecret = () => toHex(crypto.getRandomValues(new Uint8Array(SECRET_BYTES)));

/**
 * @param {string} secret
 * @returns {Promise<TableKeys>}
 */
export async function deriveKeys(secret) {
  const { subtle } = crypto;
  const material = await subtle.importKey("raw", fromHex(secret), "HKDF", false, ["deriveBits"]);
  /** @type {(purpose: string, length: number) => Promise<Bytes>} */
  const derive = async (purpose, length) => {
    const info = toUtf8(`regras-vivas mesa1 ${purpose}`);
    const hkdf = { name: "HKDF", hash: "SHA-256", salt: new Uint8Array(), info };
    return new Uint8Array(await subtle.deriveBits(hkdf, material, length * 8));
  };
  const key = await derive("key", 32);
  return {
    key: await subtle.importKey("raw", key, "AES-GCM", false, ["encrypt", "decrypt"]),
    tags: {
      head: toHex(await derive("head", TAG_BYTES)),
      presence: toHex(await derive("presence", TAG_BYTES)),
    },
  };
}

/**
 * How many characters `seal` makes of this many bytes.
 *
 * @param {number} length
 */
export const sealedLength = (length) => 4 * Math.ceil((NONCE_BYTES + length + GCM_CHECK_BYTES) / 3);

/**
 * @param {CryptoKey} key
 * @param {Bytes} bytes
 * @param {string} label It is not encrypted, but the result opens only with the same label.
 */
export async function seal(key, bytes, label) {
  const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
  const cipher = { name: "AES-GCM", iv, additionalData: toUtf8(label) };
  return toBase64(joined([iv, new Uint8Array(await crypto.subtle.encrypt(cipher, key, bytes))]));
}

/**
 * Rejects what was not sealed with this key and label.
 *
 * @param {CryptoKey} key
 * @param {string} sealed
 * @param {string} label
 */
export async function unseal(key, sealed, label) {
  const bytes = fromBase64(sealed);
  const iv = bytes.subarray(0, NONCE_BYTES);
  const cipher = { name: "AES-GCM", iv, additionalData: toUtf8(label) };
  return new Uint8Array(await crypto.subtle.decrypt(cipher, key, bytes.subarray(NONCE_BYTES)));
}
