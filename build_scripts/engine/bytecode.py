"""Compiles sources to a zip of bytecode for Pyodide's Python, the same on every run."""

import os
import sys
import zipfile
from collections.abc import Mapping
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from ..common.errors import BuildError
from ..node_tools.node import run
from .runtime import Runtime

REQUIRE_PYODIDE_BUILD = "RV_REQUIRE_PYODIDE_BUILD"

# After the magic number: "never compare with a source", in place of the source's date and size.
_UNCHECKED_HEADER = (1).to_bytes(4, "little") + bytes(8)
# run-inside-pyodide.mjs sets these too. Tracebacks keep their lines, and lose only their columns.
_ENVIRONMENT = {"PYTHONHASHSEED": "0", "PYTHONNODEBUGRANGES": "1"}


class Compiler(StrEnum):
    PYODIDE_BUILD = "pyodide-build"
    PYODIDE = "Pyodide"


def choose_compiler(python: tuple[int, int]) -> Compiler:
    """Choose pyodide-build only on Pyodide's own Python, since it writes its host's bytecode."""
    if sys.version_info[:2] == python and find_spec("pyodide_build"):
        return Compiler.PYODIDE_BUILD
    if os.environ.get(REQUIRE_PYODIDE_BUILD, "") not in {"", "0"}:
        raise BuildError(
            f"{REQUIRE_PYODIDE_BUILD} exige o Python {python[0]}.{python[1]} com o pyodide-build "
            f"instalado; este é o Python {sys.version_info[0]}.{sys.version_info[1]}."
        )
    return Compiler.PYODIDE


def compile_sources(
    sources: Mapping[str, bytes],
    target: Path,
    runtime: Runtime,
    compiler: Compiler,
    *,
    optimize: int,
) -> None:
    """Write the zip `target`. `optimize` is as in `compile`: 2 drops asserts and docstrings."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        modules = folder / "modules.zip"
        write_zip(modules, sources)
        if compiler is Compiler.PYODIDE_BUILD:
            run(
                [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", modules.name],
                cwd=folder,
                env=os.environ | _ENVIRONMENT | {"PYTHONOPTIMIZE": str(optimize)},
                failure="O pyodide-build não conseguiu compilar o motor de dados.",
            )
        else:
            runtime.run_inside("compile_archive", folder, str(optimize))
        compiled = read_zip(modules)
    write_zip(
        target, {path: pyc[:4] + _UNCHECKED_HEADER + pyc[16:] for path, pyc in compiled.items()}
    )


def read_zip(file: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(file) as archive:
        return {path: archive.read(path) for path in archive.namelist()}


def write_zip(file: Path, contents: Mapping[str, bytes]) -> None:
    """Write the files in order and undated, so that equal contents give equal bytes.

    They are not deflated: xz does better on the whole archive, and Python imports them faster.
    """
    with zipfile.ZipFile(file, "w") as archive:
        for path, content in sorted(contents.items()):
            archive.writestr(zipfile.ZipInfo(path), content)
