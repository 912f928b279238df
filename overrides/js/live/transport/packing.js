/** Compresses a text, and unpacks one up to a limit. */

import { joined } from "./bytes.js";

/** @import { Bytes } from "./bytes.js" */

export const MAX_UNPACKED_BYTES = 2_000_000;

// A browser inflates all that it is given at once, and deflate can grow a thousandfold.
const SLICE_BYTES = 1024;

/**
 * @param {Bytes} bytes
 * @param {CompressionStream | DecompressionStream} transform
 * @param {number} limit
 */
async function transformed(bytes, transform, limit) {
  let start = 0;
  const slices = new ReadableStream({
    pull(controller) {
      if (start < bytes.length) controller.enqueue(bytes.slice(start, start + SLICE_BYTES));
      else controller.close();
      start += SLICE_BYTES;
    },
  });
  const reader = slices.pipeThrough(transform).getReader();
  const parts = [];
  let length = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    length += part.value.length;
    if (length > limit) {
      await reader.cancel();
      throw new RangeError("The text is too long");
    }
    parts.push(part.value);
  }
  return joined(parts);
}

/** @param {Bytes} bytes */
export const pack = (bytes) => transformed(bytes, new CompressionStream("deflate-raw"), Infinity);

/**
 * Rejects what is damaged or too long.
 *
 * @param {Bytes} packed
 */
export async function unpack(packed) {
  const bytes = await transformed(
    packed,
    new DecompressionStream("deflate-raw"),
    MAX_UNPACKED_BYTES,
  );
  return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
}
