"""Removes from Pyodide's wasm what the engine cannot use. `step.py` runs the removals."""
