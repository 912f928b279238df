"""Imports each of the given modules, to show that this Pyodide has them in working order."""

from importlib import import_module
from pathlib import Path


def main(_folder: Path, *names: str) -> None:
    for name in names:
        import_module(name)
