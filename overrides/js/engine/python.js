/** The worker starts Pyodide from a cached snapshot if it can, and from a download otherwise. */

import { loadPyodide } from "pyodide";
import { readCache, writeCache } from "./cache.js";
import { columnsToZip } from "./columns.js";
import { downloadEngine } from "./download.js";
import { headerOf, packSnapshot, restoreMemory } from "./snapshot.js";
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
/** The files that a start from the snapshot needs. Python imports some of its library late. */
const KEPT_FILES = ["pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"];
// Once every module of rollerlib is in memory, its archive is neither kept nor stored.
const IMPORT_LIBRARY = `
import os, sys, zipimport
sys.path.insert(0, "${LIBRARY_PATH}")
import rollerlib.api
for path in list(zipimport.zipimporter("${LIBRARY_PATH}")._get_files()):
    if path.endswith(".pyc"):
        __import__(path.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))
os.remove(sys.path.pop(0))
`;
const HANDLE_BYTES = `
from rollerlib.api import handle_json
lambda request, catalog: handle_json(request.to_bytes().decode(), catalog.to_bytes().decode()).encode()
`;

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
  const cached = await readCache([SNAPSHOT, ...KEPT_FILES]);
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
  return { handle: handleOf(pyodide), saveToCache: async () => {} };
}

/**
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Python>}
 */
async function startFromDownload(onProgress) {
  const files = downloadEngine(FOLDER, RETRY, (part) => onProgress(part * STAGES.downloaded));
  files.set("python_stdlib.zip", file(files, "python_stdlib.columns").then(columnsToZip));
  const [pyodide, library] = await Promise.all([
    boot(files),
    file(files, "rollerlib.columns").then(columnsToZip),
  ]);
  onProgress(STAGES.interpreter);
  pyodide.FS.writeFile(LIBRARY_PATH, new Uint8Array(await library.arrayBuffer()));
  pyodide.runPython(IMPORT_LIBRARY);
  const snapshot = takeSnapshot(pyodide);
  return {
    handle: handleOf(pyodide),
    saveToCache: async () => {
      const kept = [...files].filter(([name]) => KEPT_FILES.includes(name));
      if (snapshot) await writeCache(new Map([[SNAPSHOT, Promise.resolve(snapshot)], ...kept]));
    },
  };
}

/**
 * Texts cross as bytes, because Pyodide converts a string one character at a time.
 *
 * @param {import("pyodide").PyodideAPI} pyodide
 * @returns {Handle}
 */
function handleOf(pyodide) {
  const handleBytes = pyodide.runPython(HANDLE_BYTES);
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  return (request, catalog) => {
    const reply = handleBytes(encoder.encode(request), encoder.encode(catalog));
    const text = decoder.decode(reply.toJs());
    reply.destroy();
    return text;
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
    const whole = /** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot());
    const packed = packSnapshot(whole, /** @type {any} */ (pyodide)._module.HEAP8.length);
    // A worker with little to do may not collect these megabytes for a long time.
    structuredClone(whole.buffer, { transfer: [whole.buffer] });
    return packed;
  } catch (error) {
    // A phone may lack the memory for a copy, and can still roll.
    console.error(error);
    return undefined;
  }
}

/**
 * Starts the interpreter, or restores its memory. The standard library is a file, which no snapshot holds.
 *
 * @param {Files} files
 * @param {Promise<ArrayBuffer>} [snapshot]
 * @param {Promise<boolean>} [intact] Whether cached files are as they were written.
 */
async function boot(files, snapshot, intact) {
  const script = file(files, "pyodide.asm.mjs").then(importBlob);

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
      if (snapshot) restoreMemory(await snapshot, module);
      return module;
    },
    ...(snapshot ? { _loadSnapshot: snapshot.then(headerOf) } : { _makeSnapshot: true }),
  });
  const [pyodide] = await Promise.all([
    Promise.race([starting, wasmFailure()]),
    script,
    ...files.values(),
  ]);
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
