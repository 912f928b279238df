/** A phone's key, and the id and signature that NIP-01 asks of an event. */

import { schnorr } from "@noble/curves/secp256k1.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { fromHex, toHex, toUtf8 } from "./bytes.js";

/** @typedef {{ kind: number, created_at: number, tags: string[][], content: string }} UnsignedEvent */
/** @typedef {UnsignedEvent & { pubkey: string, id: string, sig: string }} NostrEvent */

export const newSigningKey = () => toHex(schnorr.utils.randomSecretKey());

/** @param {string} signingKey */
export const senderOf = (signingKey) => toHex(schnorr.getPublicKey(fromHex(signingKey)));

/**
 * @param {UnsignedEvent} event
 * @param {string} signingKey
 * @returns {NostrEvent}
 */
export function signed(event, signingKey) {
  const pubkey = senderOf(signingKey);
  const fields = [0, pubkey, event.created_at, event.kind, event.tags, event.content];
  const id = sha256(toUtf8(JSON.stringify(fields)));
  return { ...event, pubkey, id: toHex(id), sig: toHex(schnorr.sign(id, fromHex(signingKey))) };
}
