/** The worker starts Pyodide from a cached snapshot if it can, and from a download otherwise. */

import { loadPyodide } from "pyodide";
import { readCache, writeCache } from "./cache.js";
import { downloadEngine } from "./download.js";
import { USE_JS_TRAMPOLINE } from "./trampoline.js";

/** @import { CachedEngine } from "./cache.js" */
/** @typedef {Map<string, Promise<Blob>>} Files The engine's files, by name. */
/** @typedef {(request: string, catalog: string) => string} Handle */
/** @typedef {{ handle: Handle, saveToCache: () => Promise<void> }} Python */

/**
 * How far along the start is at the end of each stage. On a first visit, the download is most of
 * the wait.
 */
const STAGES = { downloaded: 0.85, interpreter: 0.95 };
const FOLDER = new URL(".", import.meta.url);
const LIBRARY_PATH = "/lib/rollerlib.zip";
// A snapshot holds the pointer to the trampoline, and a system update may change which one is used.
const SNAPSHOT = USE_JS_TRAMPOLINE ? "js-trampoline-snapshot" : "snapshot";
const WASM_PAGE = 65_536;

// The client gives the worker this name after a failed start, which a bad cache may have caused.
const RETRY = self.name === "retry";

/**
 * Starts Pyodide in this worker, with rollerlib imported. `handle` is `rollerlib.api.handle_json`,
 * and `saveToCache` keeps what makes the next start fast.
 *
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Python>}
 */
export async function startPython(onProgress) {
  if (RETRY) return startFromDownload(onProgress);
  const cached = await readCache([SNAPSHOT, ...Object.keys(ENGINE_FILE_SIZES)]);
  if (!cached) return startFromDownload(onProgress);
  try {
    return await startFromSnapshot(cached, onProgress);
  } catch {
    return startFromDownload(onProgress);
  }
}

/**
 * @param {CachedEngine} cached
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Python>}
 */
async function startFromSnapshot({ files, intact }, onProgress) {
  onProgress(STAGES.downloaded);
  const reading = file(files, SNAPSHOT).then((blob) => blob.arrayBuffer());
  const [pyodide, snapshot] = await Promise.all([boot(files, reading, intact), reading]);
  // Pyodide would hold on to these megabytes for ever.
  structuredClone(snapshot, { transfer: [snapshot] });
  return { handle: pyodide.pyimport("rollerlib.api").handle_json, saveToCache: async () => {} };
}

/**
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Python>}
 */
async function startFromDownload(onProgress) {
  const files = downloadEngine(FOLDER, RETRY, (part) => onProgress(part * STAGES.downloaded));
  const pyodide = await boot(files);
  onProgress(STAGES.interpreter);
  pyodide.runPython(`import sys; sys.path.insert(0, "${LIBRARY_PATH}"); import rollerlib.api`);
  const snapshot = takeSnapshot(pyodide);
  return {
    handle: pyodide.pyimport("rollerlib.api").handle_json,
    saveToCache: async () => {
      if (snapshot) await writeCache(new Map([[SNAPSHOT, Promise.resolve(snapshot)], ...files]));
    },
  };
}

/**
 * Copies the interpreter's memory before any request, so the copy holds nothing of the player's.
 * Dice come from the platform, so a restored copy repeats no rolls.
 *
 * @param {import("pyodide").PyodideAPI} pyodide
 */
function takeSnapshot(pyodide) {
  try {
    return new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot())]);
  } catch (error) {
    // A phone may lack the memory for a copy, and can still roll.
    console.error(error);
    return undefined;
  }
}

/**
 * Starts the interpreter, or restores its memory. The archives are files, which no snapshot holds.
 *
 * @param {Files} files
 * @param {Promise<ArrayBuffer>} [snapshot]
 * @param {Promise<boolean>} [intact] Whether cached files are as they were written.
 */
async function boot(files, snapshot, intact) {
  const script = file(files, "pyodide.asm.mjs").then(importBlob);
  const library = file(files, "rollerlib.zip").then((blob) => blob.arrayBuffer());

  // Pyodide takes only addresses for its files. This hands it the ones that we have, and leaves it
  // no way to the network. Only the wasm's type is looked at.
  globalThis.fetch = async (address) => {
    const blob = await file(files, String(address).replace(FOLDER.href, ""));
    return new Response(blob, { headers: { "Content-Type": "application/wasm" } });
  };
  const starting = loadPyodide({
    indexURL: FOLDER.href,
    packageBaseUrl: FOLDER.href,
    lockFileContents: PYODIDE_LOCK,
    async createPyodideModule(settings) {
      Object.assign(settings, { useJsTrampoline: USE_JS_TRAMPOLINE });
      const module = await (await script).default(settings);
      // The files were hashed while the WebAssembly linked, and no Python has run yet.
      if ((await intact) === false) throw new Error("The cached engine is damaged");
      // Pyodide restores a snapshot without checking that its memory is as large.
      const size = (await snapshot)?.byteLength ?? 0;
      if (size >= module.HEAP8.length + WASM_PAGE) module.growMemory(size);
      return module;
    },
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
  const [pyodide, archive] = await Promise.all([
    Promise.race([starting, wasmFailure()]),
    library,
    script,
    ...files.values(),
  ]);
  pyodide.FS.writeFile(LIBRARY_PATH, new Uint8Array(archive));
  return pyodide;
}

/**
 * @param {Files} files
 * @param {string} name
 */
const file = (files, name) => files.get(name) ?? Promise.reject(new Error(`No ${name} is shipped`));

/**
 * Imports a module from bytes that were counted as they came, which a plain import cannot do.
 *
 * @param {Blob} blob
 */
async function importBlob(blob) {
  const address = URL.createObjectURL(new Blob([blob], { type: "text/javascript" }));
  try {
    return await import(address);
  } finally {
    URL.revokeObjectURL(address);
  }
}

/**
 * Rejects if the WebAssembly cannot be loaded. Pyodide only logs that, and then waits for ever.
 *
 * @returns {Promise<never>}
 */
function wasmFailure() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const result = instantiate(source, imports);
      result.catch(reject);
      return result;
    };
  });
}
