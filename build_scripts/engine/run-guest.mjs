// Usage: node run-guest.mjs MODULE FOLDER [ARGUMENT...]
// Calls guest.MODULE.main(FOLDER, ARGUMENT...) inside Pyodide.
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** @type {typeof import("pyodide")} */
const { loadPyodide } = createRequire(resolve("package.json"))("pyodide");
const [module, folder, ...rest] = process.argv.slice(2);

const pyodide = await loadPyodide({
  env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" },
});
pyodide.mountNodeFS("/build/guest", fileURLToPath(new URL("guest", import.meta.url)));
pyodide.mountNodeFS("/folder", folder);
try {
  pyodide.pyimport("sys").path.append("/build");
  pyodide.pyimport(`guest.${module}`).main(pyodide.pyimport("pathlib").Path("/folder"), ...rest);
} catch (error) {
  // Left uncaught, it would be printed after a megabyte of Pyodide's minified source.
  console.error(String(error));
  process.exitCode = 1;
}
