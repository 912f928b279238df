import { loadPyodide } from "pyodide";
import { downloadEngine } from "./download.js";
import { readStored, writeStored } from "./store.js";

/** @typedef {Map<string, Promise<Blob>>} Files By name. */
/** @typedef {{ handle: (request: string) => string, store: () => Promise<void> }} Python */

/** How far along the start is at the end of each stage. On a first visit, the wait is the link. */
const STAGES = { downloaded: 0.85, interpreter: 0.95 };
const FOLDER = new URL(".", import.meta.url);
const LIBRARY_PATH = "/lib/rollerlib.zip";
const SNAPSHOT = "snapshot";
const WASM_PAGE = 65_536;

// The client names us so after a failed start, which a bad copy on the device may have caused.
const RETRY = self.name === "retry";

/**
 * Starts Pyodide in this worker, with rollerlib imported. `handle` is `rollerlib.api.handle_json`,
 * and `store` keeps what makes the next start fast.
 *
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Python>}
 */
export async function startPython(onProgress) {
  const stored = RETRY
    ? undefined
    : await readStored([SNAPSHOT, ...Object.keys(ENGINE_FILE_SIZES)]);
  return (stored && (await resume(stored, onProgress).catch(() => null))) ?? startAnew(onProgress);
}

/**
 * @param {Files} files
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Python>}
 */
async function resume(files, onProgress) {
  onProgress(STAGES.downloaded);
  const reading = file(files, SNAPSHOT).then((blob) => blob.arrayBuffer());
  const [pyodide, snapshot] = await Promise.all([boot(files, reading), reading]);
  // Pyodide would hold on to these megabytes for ever.
  structuredClone(snapshot, { transfer: [snapshot] });
  return { handle: pyodide.pyimport("rollerlib.api").handle_json, store: async () => {} };
}

/**
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Python>}
 */
async function startAnew(onProgress) {
  const files = downloadEngine(FOLDER, RETRY, (part) => onProgress(part * STAGES.downloaded));
  const pyodide = await boot(files);
  onProgress(STAGES.interpreter);
  pyodide.runPython(`import sys; sys.path.insert(0, "${LIBRARY_PATH}"); import rollerlib.api`);
  const snapshot = takeSnapshot(pyodide);
  return {
    handle: pyodide.pyimport("rollerlib.api").handle_json,
    store: async () =>
      snapshot && writeStored(new Map([[SNAPSHOT, Promise.resolve(snapshot)], ...files])),
  };
}

/**
 * Taken before any request, so it holds nothing of the player's. Dice come from the platform.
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
 */
async function boot(files, snapshot) {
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
      const module = await (await script).default(settings);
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
