// Usage: node run-engine.mjs FOLDER ADDRESS...
// Starts the engine whose files are in FOLDER, and runs each piece of Python in FOLDER/steps.json.
// Prints each one's value, with the number that it left at each ADDRESS of the wasm's memory.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";

const require = createRequire(resolve("package.json"));
const [folder, ...addresses] = process.argv.slice(2);

// Node would print the error after a megabyte of Pyodide's minified source.
process.on("uncaughtException", (error) => {
  console.error(String(error));
  process.exit(1);
});

const pyodide = await require("pyodide").loadPyodide({
  indexURL: folder,
  lockFileURL: require.resolve("pyodide/pyodide-lock.json"),
});
pyodide.mountNodeFS("/folder", folder);

const results = [];
for (const code of JSON.parse(readFileSync(resolve(folder, "steps.json"), "utf8"))) {
  const value = pyodide.runPython(code) ?? null;
  const memory = new DataView(pyodide._module.HEAP8.buffer);
  results.push([value, ...addresses.map((address) => memory.getUint32(Number(address), true))]);
  for (const address of addresses) memory.setUint32(Number(address), 0);
}
console.log(JSON.stringify(results));
