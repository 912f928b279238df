// Times the comparison of odds.py in Pyodide: `node tests/bench/odds_pyodide.mjs`.
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/checkout", fileURLToPath(new URL("../..", import.meta.url)));
pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path.insert(0, "/checkout")
from tests.bench.odds import comparison
`);

// Each run has a fresh table. The first also pays for warming up the WebAssembly.
const comparison = pyodide.globals.get("comparison");
const times = Array.from({ length: 9 }, () => {
  const [start, wall] = [process.cpuUsage(), performance.now()];
  comparison();
  const { user, system } = process.cpuUsage(start);
  return `${Math.round((user + system) / 1000)}/${Math.round(performance.now() - wall)}`;
});
process.stdout.write(`Comparison, in ms of process/wall time: ${times.join(" ")}\n`);
