"""Compiles a zip of sources in place, as `pyodide py-compile` does."""

import marshal
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path


def main(folder: Path, optimize: str) -> None:
    """Replace each .py file in modules.zip with its .pyc."""
    with zipfile.ZipFile(folder / "modules.zip") as archive:
        sources = {path: archive.read(path) for path in archive.namelist()}
    with zipfile.ZipFile(folder / "modules.zip", "w") as archive:
        for path, source in sources.items():
            code = compile(source, path, "exec", dont_inherit=True, optimize=int(optimize))
            archive.writestr(f"{path}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
