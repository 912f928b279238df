"""The files of rollerlib that go to the browser, and what they need from the standard library."""

import ast
import sys
from collections.abc import Mapping
from pathlib import Path

import rollerlib

from ..common.cache import read_tree
from ..common.errors import BuildError
from .inside_pyodide.imports import imported_by, is_importing_call, live_nodes

# These are paths from the package's top level. Modules of the same name further down are shipped.
_NOT_SHIPPED = ("cli.py", "__main__.py", "builder.py", "authoring.py", "first_tap.py", "_bundled/")


def engine_sources() -> dict[str, bytes]:
    """The installed package's code, by its path in the archive."""
    files = read_tree(Path(rollerlib.__file__).parent, "*.py")
    return {
        f"rollerlib/{path}": code
        for path, code in files.items()
        if not path.startswith(_NOT_SHIPPED)
    }


def standard_imports(sources: Mapping[str, bytes]) -> set[str]:
    """Every standard module that the sources may import.

    An import that would fail in the browser is refused, even in a function that seldom runs.
    """
    names: set[str] = set()
    for path, source in sources.items():
        for node in live_nodes(_parse(path, source)):
            if isinstance(node, ast.Import | ast.ImportFrom | ast.Call):
                names.update(_checked_imports(node, path))
    return names


def _parse(path: str, source: bytes) -> ast.Module:
    try:
        return ast.parse(source, path)
    except SyntaxError as error:
        raise BuildError(f"{path}:{error.lineno}: erro de sintaxe: {error.msg}.") from error


def _checked_imports(node: ast.Import | ast.ImportFrom | ast.Call, path: str) -> list[str]:
    place = f"{path}:{node.lineno}"
    names = imported_by(node, path)
    if is_importing_call(node) and not names:
        raise BuildError(f"{place}: escreva o nome do módulo por extenso, para que ele vá ao site.")
    outside = [name for name in names if name.partition(".")[0] != "rollerlib"]
    for name in outside:
        if name.partition(".")[0] not in sys.stdlib_module_names:
            raise BuildError(f"{place}: o motor só pode importar a biblioteca padrão, não {name}.")
    if isinstance(node, ast.ImportFrom) and outside == ["importlib", "importlib.import_module"]:
        # Asking for the whole of importlib doubles the shipped library: see `reachable`.
        return ["importlib.import_module"]
    return outside
