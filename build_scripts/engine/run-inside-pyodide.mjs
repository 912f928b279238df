// Usage: node run-inside-pyodide.mjs MODULE FOLDER [ARGUMENT...]
// Calls inside_pyodide.MODULE.main(FOLDER, ARGUMENT...) inside Pyodide.
// If FOLDER has a python_stdlib.zip, Pyodide starts with that one.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** @type {typeof import("pyodide")} */
const { loadPyodide } = createRequire(resolve("package.json"))("pyodide");
const [module, folder, ...rest] = process.argv.slice(2);
const stdlib = resolve(folder, "python_stdlib.zip");

// Node would print the error after a megabyte of Pyodide's minified source.
process.on("uncaughtException", (error) => {
  console.error(String(error));
  process.exit(1);
});

const pyodide = await loadPyodide({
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
