"""Packs rollerlib and Pyodide for the browser. `pack.py` runs the steps."""
