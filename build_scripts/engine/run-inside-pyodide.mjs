// Usage: node run-inside-pyodide.mjs MODULE FOLDER [ARGUMENT...]
// Calls inside_pyodide.MODULE.main(FOLDER, ARGUMENT...) inside Pyodide.
// If FOLDER has a python_stdlib.zip, or a pyodide.asm.wasm and its script, Pyodide starts with those.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const require = createRequire(resolve("package.json"));
/** @type {typeof import("pyodide")} */
const { loadPyodide } = require("pyodide");
const [module, folder, ...rest] = process.argv.slice(2);
const stdlib = resolve(folder, "python_stdlib.zip");

// Node would print the error after a megabyte of Pyodide's minified source.
process.on("uncaughtException", (error) => {
  console.error(String(error));
  process.exit(1);
});

const pyodide = await loadPyodide({
  indexURL: existsSync(resolve(folder, "pyodide.asm.wasm")) ? resolve(folder) : undefined,
  lockFileURL: require.resolve("pyodide/pyodide-lock.json"),
  stdLibURL: existsSync(stdlib) ? stdlib : undefined,
  env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
});
pyodide.mountNodeFS(
  "/build/inside_pyodide",
  fileURLToPath(new URL("inside_pyodide", import.meta.url)),
);
pyodide.mountNodeFS("/folder", folder);
pyodide.pyimport("sys").path.append("/build");
pyodide
  .pyimport(`inside_pyodide.${module}`)
  .main(pyodide.pyimport("pathlib").Path("/folder"), ...rest);
