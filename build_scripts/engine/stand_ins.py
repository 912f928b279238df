"""Replaces what Pyodide imports for an event loop and a package installer, which we never use.

Those three modules would bring in two fifths of the bytecode. Every start runs the stand-ins, so a
Pyodide that needs more of them fails the build or the browser tests.
"""

# A snapshot expects Python to hold the two objects that these take from JavaScript.
STAND_INS = {
    "asyncio/__init__.py": b"",
    "pyodide/webloop.py": (
        b"from pyodide_js._api import scheduleCallback\ndef _initialize_event_loop(): pass"
    ),
    "pyodide/_package_loader.py": (
        b"import collections, site\n"
        b"from pyodide_js import loadedPackages\n"
        b"SITE_PACKAGES = collections.UserString(site.getsitepackages()[0])\n"
        b"DSO_DIR = collections.UserString('/usr/lib')\n"
        b"def init_loaded_packages(): pass"
    ),
}
