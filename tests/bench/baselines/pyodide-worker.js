import { loadPyodide } from "./pyodide/pyodide.mjs";

postMessage((await loadPyodide()).runPython("1 + 1"));
