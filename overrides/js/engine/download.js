/** The engine's first download, which unpacks each file as it arrives. */

import { XzReadableStream } from "xz-decompress";

// python.js replaces the global `fetch` for Pyodide, so the real one is kept here.
const fetch = globalThis.fetch.bind(globalThis);

/**
 * A file is asked for when this many bytes of the one before are left, so the network never idles.
 */
const OVERLAP_BYTES = 200_000;

/**
 * Downloads the engine's files in the order of need, and unpacks them as they arrive. So the
 * WebAssembly links while the standard library comes, and Python starts while rollerlib does.
 *
 * @param {URL} folder
 * @param {boolean} fresh Whether to distrust the browser's cache.
 * @param {(fraction: number) => void} onProgress A function to call each time that bytes arrive.
 * @returns {Map<string, Promise<Blob>>} The files by name. Each rejects unless it arrives whole.
 */
export function downloadEngine(folder, fresh, onProgress) {
  const total = Object.values(ENGINE_FILE_SIZES).reduce((sum, size) => sum + size);
  let received = 0;
  const files = new Map();
  /** @type {Promise<unknown>} */
  let turn = Promise.resolve();
  /** @type {Promise<Blob> | undefined} */
  let previous;
  for (const [name, size] of Object.entries(ENGINE_FILE_SIZES)) {
    const myTurn = turn;
    let passTurn = () => {};
    turn = new Promise((resolve) => {
      passTurn = () => resolve(null);
    });
    let left = size;
    /** @param {number} bytes */
    const count = (bytes) => {
      received += bytes;
      left -= bytes;
      if (left <= OVERLAP_BYTES) passTurn();
      onProgress(Math.min(received / total, 1));
    };
    const packed = myTurn.then(() => {
      if (left <= OVERLAP_BYTES) passTurn();
      return download(new URL(`${name}.xz`, folder), fresh, size, count);
    });
    // The decoder takes one file at a time.
    previous = Promise.all([packed, previous]).then(([bytes]) => unpack(bytes));
    files.set(name, previous);
  }
  return files;
}

/** @param {ReadableStream<Uint8Array>} packed */
async function unpack(packed) {
  const reader = new XzReadableStream(packed).getReader();
  const parts = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(/** @type {Uint8Array<ArrayBuffer>} */ (part.value));
  }
  return new Blob(parts);
}

/**
 * @param {URL} url
 * @param {boolean} fresh
 * @param {number} size The size that the build measured, since a host may compress the file again.
 * @param {(bytes: number) => void} count
 * @returns {Promise<ReadableStream<Uint8Array>>}
 */
async function download(url, fresh, size, count) {
  const response = await fetch(url, { cache: fresh ? "no-cache" : "default" });
  if (!response.ok || !response.body) throw new Error(`${url}: HTTP ${response.status}`);
  const reader = response.body.getReader();
  return new ReadableStream({
    // Reads to the end whether or not anyone is reading yet, so that no file waits for another.
    async start(controller) {
      let received = 0;
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        received += part.value.length;
        count(part.value.length);
        controller.enqueue(part.value);
      }
      if (received !== size) throw new Error(`${url}: got ${received} bytes of ${size}`);
      controller.close();
    },
  });
}
