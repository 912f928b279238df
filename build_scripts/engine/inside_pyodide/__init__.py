"""Code that the build runs inside Pyodide, so it imports only itself and the standard library."""

import sys

LOADED_AT_START = frozenset(sys.modules)
"""What Pyodide imported as it started, before any of this code ran."""
