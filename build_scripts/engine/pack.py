"""Assembles the engine's folder: Pyodide, the bytecode that it runs, and the worker."""

import json
import lzma
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ..common.cache import Cache, digest
from ..common.progress import log
from ..node_tools.esbuild import bundle, minify
from .bare_source import without_docs_or_hints
from .bytecode import Compiler, choose_compiler, compile_sources, read_zip, write_zip
from .columns import to_columns
from .runtime import Runtime, find_runtime
from .sources import engine_sources, standard_imports
from .stand_ins import STAND_INS
from .trampoline import add_trampoline_setting
from .trim.character_names import uses_character_names
from .trim.step import Needs
from .trim.trial import trim_and_try

_WORKER = "worker.js"
_LIBRARY = "rollerlib.zip"
_STDLIB = "python_stdlib.zip"
_PYODIDE_FILES = ("pyodide.asm.wasm", "pyodide.asm.mjs")
_COLUMNS = {_STDLIB: "python_stdlib.columns", _LIBRARY: "rollerlib.columns"}
_ORDER_OF_NEED = (*reversed(_PYODIDE_FILES), *_COLUMNS.values())
# None of these files is aligned to words, and xz's default expects that they are.
_XZ_FILTERS = [{"id": lzma.FILTER_LZMA2, "preset": 6, "pb": 0, "nice_len": 273}]


@dataclass(frozen=True)
class Engine:
    """The packed engine. Its paths start with a folder that is named after its contents."""

    files: dict[str, Path]
    worker: str


def pack_engine(root: Path, cache: Cache) -> Engine:
    runtime = find_runtime(root)
    sources = engine_sources()
    archives = _pack_archives(sources, runtime, choose_compiler(runtime.python), cache)
    needs = Needs(
        c_modules=json.loads(archives[_STDLIB].with_name("c_modules.json").read_bytes()),
        character_names=uses_character_names(sources.values()),
    )
    packed = _pack_pyodide(runtime, needs, cache)
    for name, file in archives.items():
        inputs = runtime.cache_inputs() | {name: file.read_bytes()}
        entry = cache.entry("xz", inputs, partial(compress_bytecode, file))
        packed[_COLUMNS[name]] = entry / f"{_COLUMNS[name]}.xz"
    worker = bundle(
        root,
        cache,
        [f"overrides/js/engine/{_WORKER}"],
        names="[name]",
        constants={
            "ENGINE_FILE_SIZES": {name: packed[name].stat().st_size for name in _ORDER_OF_NEED},
            "PYODIDE_LOCK": json.dumps({"info": runtime.info, "packages": {}}),
        },
    )
    files = packed | worker
    contents = {name: file.read_bytes() for name, file in files.items()}
    folder = f"engine-{digest(contents)}"
    return Engine(
        files={f"{folder}/{file.name}": file for file in files.values()},
        worker=f"{folder}/{_WORKER}",
    )


def _compress(name: str, body: bytes, folder: Path) -> None:
    """Write a file as xz. Static hosts offer gzip at best, which leaves it a third larger."""
    packed = lzma.compress(body, check=lzma.CHECK_CRC32, filters=_XZ_FILTERS)
    (folder / f"{name}.xz").write_bytes(packed)


def compress_bytecode(archive: Path, folder: Path) -> None:
    """Write an archive as columns, or as it is if a newer Python's bytecode cannot be read.

    Only rollerlib's own lines are worth their bytes in a traceback.
    """
    try:
        body = to_columns(read_zip(archive), keeps_lines=archive.name == _LIBRARY)
    except (ValueError, IndexError):
        log.info("O motor de dados fica maior: %s tem um formato novo, e vai inteiro", archive.name)
        body = archive.read_bytes()
    _compress(_COLUMNS[archive.name], body, folder)


def _pack_pyodide(runtime: Runtime, needs: Needs, cache: Cache) -> dict[str, Path]:
    def fill(folder: Path) -> None:
        log.info("Compactando o Pyodide")
        trimmed = trim_and_try(runtime, needs)
        (folder / "skipped.json").write_text(json.dumps(trimmed.skipped))
        bodies = (trimmed.wasm, minify(runtime.root, add_trampoline_setting(trimmed.script)))
        for name, body in zip(_PYODIDE_FILES, bodies, strict=True):
            _compress(name, body, folder)

    entry = cache.entry("pyodide", runtime.cache_inputs() | {"needs": repr(needs).encode()}, fill)
    # A warning would fail a strict build, and a larger engine still works.
    for sentence in json.loads((entry / "skipped.json").read_bytes()):
        log.info(sentence)
    return {name: entry / f"{name}.xz" for name in _PYODIDE_FILES}


def _pack_archives(
    sources: Mapping[str, bytes], runtime: Runtime, compiler: Compiler, cache: Cache
) -> dict[str, Path]:
    """Compile rollerlib and the standard library apart, so that a rule's edit redoes only one."""
    common = runtime.cache_inputs() | {":compiler": compiler.encode()}

    def fill_library(folder: Path) -> None:
        (folder / "roots.json").write_text(json.dumps(sorted(standard_imports(sources))))
        log.info("Compilando o motor de dados com o %s", compiler)
        bare = {path: without_docs_or_hints(source) for path, source in sources.items()}
        compile_sources(bare, folder / _LIBRARY, runtime, compiler, optimize=0)

    library = cache.entry("rollerlib", {**common, **sources}, fill_library)
    roots = (library / "roots.json").read_bytes()

    def fill_stdlib(folder: Path) -> None:
        log.info("Compilando a parte da biblioteca padrão que o motor usa")
        (folder / "roots.json").write_bytes(roots)
        write_zip(folder / _STDLIB, read_zip(runtime.folder / _STDLIB) | STAND_INS)
        runtime.run_inside("select_stdlib", folder)
        selected = read_zip(folder / "sources.zip")
        compile_sources(selected, folder / _STDLIB, runtime, compiler, optimize=2)

    stdlib = cache.entry("stdlib", {**common, "roots": roots}, fill_stdlib)
    return {_LIBRARY: library / _LIBRARY, _STDLIB: stdlib / _STDLIB}
