import { loadPyodide } from "pyodide";
import { downloadEngine } from "./download.js";

/** How far along the start is at the end of each stage. On a first visit, the wait is the link. */
const STAGES = { downloaded: 0.85, interpreter: 0.95 };
const LIBRARY_PATH = "/lib/rollerlib.zip";

/**
 * Starts Pyodide in this worker and imports rollerlib.
 *
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<(request: string) => string>} `rollerlib.api.handle_json`.
 */
export async function startPython(onProgress) {
  const folder = new URL(".", import.meta.url);
  const files = downloadEngine(folder, (fraction) => onProgress(fraction * STAGES.downloaded));
  /** @param {string} name */
  const file = (name) => files.get(name) ?? Promise.reject(new Error(`${name} is not shipped`));

  const script = file("pyodide.asm.mjs").then(importResponse);
  const stdlib = file("python_stdlib.zip").then((response) => response.arrayBuffer());
  const library = file("rollerlib.zip").then((response) => response.arrayBuffer());
  const wasm = file("pyodide.asm.wasm");

  // Pyodide takes only addresses for its files. This hands it the downloads that are under way, and
  // leaves it no way to the network.
  globalThis.fetch = async (address) => {
    const name = String(address).replace(folder.href, "");
    return name === "python_stdlib.zip" ? new Response(await stdlib) : file(name);
  };
  const starting = loadPyodide({
    indexURL: folder.href,
    packageBaseUrl: folder.href,
    lockFileContents: PYODIDE_LOCK,
    createPyodideModule: async (settings) => (await script).default(settings),
  });
  const [pyodide, archive] = await Promise.all([
    Promise.race([starting, wasmFailure()]),
    library,
    stdlib,
    wasm,
  ]);
  onProgress(STAGES.interpreter);

  pyodide.FS.writeFile(LIBRARY_PATH, new Uint8Array(archive));
  pyodide.pyimport("sys").path.insert(0, LIBRARY_PATH);
  return pyodide.pyimport("rollerlib.api").handle_json;
}

/**
 * Imports a module from bytes that were counted as they came, which a plain import cannot do.
 *
 * @param {Response} response
 */
async function importResponse(response) {
  const address = URL.createObjectURL(await response.blob());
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
