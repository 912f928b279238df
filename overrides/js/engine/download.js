// Pyodide's own requests go to a stand-in.
const fetch = globalThis.fetch.bind(globalThis);

/**
 * Starts downloading all of the engine's files at once.
 *
 * @param {URL} folder
 * @param {boolean} fresh Whether to distrust the browser's cache.
 * @param {(fraction: number) => void} onProgress Called each time that bytes arrive.
 * @returns {Map<string, Promise<Response>>} By name. Reading a body fails unless it arrives whole.
 */
export function downloadEngine(folder, fresh, onProgress) {
  const files = Object.entries(ENGINE_FILE_SIZES);
  const total = files.reduce((sum, [, size]) => sum + size, 0);
  let received = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    received += bytes;
    onProgress(Math.min(received / total, 1));
  };
  const cache = fresh ? "no-cache" : "default";
  return new Map(
    files.map(([name, size]) => [name, download(new URL(name, folder), cache, size, count)]),
  );
}

/**
 * @param {URL} url
 * @param {RequestCache} cache
 * @param {number} size Known from the build: Content-Length counts compressed bytes.
 * @param {(bytes: number) => void} count
 */
async function download(url, cache, size, count) {
  const response = await fetch(url, { cache });
  if (!response.ok || !response.body) throw new Error(`${url}: HTTP ${response.status}`);
  const reader = response.body.getReader();
  const body = new ReadableStream({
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
  // Browsers insist on these two types, and not every static host knows them.
  const type = url.pathname.endsWith(".wasm") ? "application/wasm" : "text/javascript";
  return new Response(body, { headers: { "Content-Type": type } });
}
