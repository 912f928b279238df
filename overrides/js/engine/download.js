import { XzReadableStream } from "xz-decompress";

// Pyodide's own requests go to a stand-in.
const fetch = globalThis.fetch.bind(globalThis);

/** The share of the WebAssembly after which the archives are asked for, so the link never idles. */
const HEAD_START = 0.9;

/** @param {[name: string, size: number][]} files */
const sum = (files) => files.reduce((total, [, size]) => total + size, 0);

/**
 * Downloads the engine's files, and unpacks them as they arrive. The WebAssembly has the link to
 * itself, so that it is compiled and linked while Python's archives are still on their way.
 *
 * @param {URL} folder
 * @param {boolean} fresh Whether to distrust the browser's cache.
 * @param {(fraction: number) => void} onProgress Called each time that bytes arrive.
 * @returns {Map<string, Promise<Blob>>} By name. Each rejects unless it arrives whole.
 */
export function downloadEngine(folder, fresh, onProgress) {
  const sizes = Object.entries(ENGINE_FILE_SIZES).sort(([, a], [, b]) => a - b);
  const first = sizes.filter(([name]) => !name.endsWith(".zip"));
  const later = sizes.filter(([name]) => name.endsWith(".zip"));
  let received = 0;
  let askForTheRest = () => {};
  const due = new Promise((resolve) => (askForTheRest = () => resolve(null)));
  /** @param {number} bytes */
  const count = (bytes) => {
    received += bytes;
    if (received >= HEAD_START * sum(first)) askForTheRest();
    onProgress(Math.min(received / sum(sizes), 1));
  };
  const files = new Map();
  /** @type {Promise<Blob> | undefined} */
  let previous;
  for (const [name, size] of [...first, ...later]) {
    const start = () => download(new URL(`${name}.xz`, folder), fresh, size, count);
    const packed = name.endsWith(".zip") ? due.then(start) : start();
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
 * @param {number} size Known from the build, since a host may compress the file again.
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
