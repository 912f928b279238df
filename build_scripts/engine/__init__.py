"""Packs rollerlib and Pyodide for the browser. Start at `pack`."""
