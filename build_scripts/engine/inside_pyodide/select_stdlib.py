"""Chooses the standard modules that the engine can reach, from Pyodide's own copy of them."""

import ast
import json
import sys
import zipfile
from collections.abc import Iterable, Mapping
from importlib.machinery import FrozenImporter
from pathlib import Path

from . import LOADED_AT_START
from .imports import imported_by, live_nodes, module_name

# Imports made from C or through a hook, which no source shows. "builtins" is the interpreter:
# reporting errors and warnings, huge integers, generics, and the codecs that it looks up by name.
HIDDEN_IMPORTS = {
    "builtins": [
        "_pylong",
        "annotationlib",
        "copyreg",
        "encodings.ascii",
        "encodings.cp437",
        "encodings.latin_1",
        "encodings.raw_unicode_escape",
        "encodings.unicode_escape",
        "encodings.utf_8",
        "encodings.utf_8_sig",
        "traceback",
        "typing",
        "warnings",
    ],
    "_datetime": ["_strptime"],
    "_decimal": ["collections.abc", "numbers"],
    "_pickle": ["_compat_pickle", "codecs", "functools"],
    "importlib.resources": ["importlib.readers"],
    # Given bytes, `json.loads` picks one of these codecs by name. Importing a file relies on that.
    "json": [
        "encodings.utf_8_sig",
        "encodings.utf_16",
        "encodings.utf_16_be",
        "encodings.utf_16_le",
        "encodings.utf_32",
        "encodings.utf_32_be",
        "encodings.utf_32_le",
    ],
    "time": ["_strptime"],
}

# Imports that a module does without when they fail. This one tells where a leaked file was opened.
OPTIONAL_IMPORTS = {"_py_warnings": {"tracemalloc"}}

# Functions that the engine cannot run, whose imports would bring in half of the library.
NEVER_CALLED = frozenset(
    {
        # Command lines and self-tests.
        "main",
        "_main",
        "test",
        "_test",
        "_test_generator",
        "_parse_args",
        # A browser has no processes.
        "popen",
        # Hooks that only importlib.metadata and importlib.resources call.
        "find_distributions",
        "get_resource_reader",
        # Only a program that imports importlib itself calls this one; see `reachable`.
        "invalidate_caches",
    }
)


def reachable(roots: Iterable[str], sources: Mapping[str, bytes]) -> set[str]:
    """The modules that `roots` may import, at once or inside any function, directly or not."""
    paths = {module_name(path): path for path in sources}
    found: set[str] = set()
    pending = ["builtins", *roots]
    if "importlib" in pending:
        pending.append("importlib.metadata")
    while pending:
        name = pending.pop()
        if not name or name in found:
            continue
        found.add(name)
        pending.append(name.rpartition(".")[0])
        pending.extend(HIDDEN_IMPORTS.get(name, ()))
        if path := paths.get(name):
            optional = OPTIONAL_IMPORTS.get(name, ())
            for node in live_nodes(ast.parse(sources[path]), NEVER_CALLED):
                pending.extend(each for each in imported_by(node, path) if each not in optional)
    return found & paths.keys()


def _is_built_in(name: str) -> bool:
    """Whether the interpreter carries the module's bytecode, under this name or another."""
    return name.startswith("importlib._bootstrap") or FrozenImporter.find_spec(name) is not None


def main(folder: Path) -> None:
    """Read roots.json. Write the sources to ship as sources.zip, and c_modules.json."""
    library = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(library) as archive:
        sources = {path: archive.read(path) for path in archive.namelist() if path.endswith(".py")}
    c_modules = {f"{name}.py": b"" for name in sys.builtin_module_names}
    reached = reachable(json.loads((folder / "roots.json").read_bytes()), sources | c_modules)
    if "asyncio" in reached:
        raise ImportError("o motor não pode usar o asyncio, nem um módulo que o importe.")
    # The engine calls into what Pyodide imported only if it reaches that too.
    wanted = LOADED_AT_START | reached
    (folder / "c_modules.json").write_text(json.dumps(sorted(wanted & {*sys.builtin_module_names})))
    with zipfile.ZipFile(folder / "sources.zip", "w") as archive:
        for path, source in sources.items():
            name = module_name(path)
            if name in wanted and not _is_built_in(name):
                archive.writestr(path, source)
