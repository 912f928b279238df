"""Code that the build runs inside Pyodide, so it imports only itself and the standard library."""
