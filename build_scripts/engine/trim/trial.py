"""Starts the trimmed Pyodide once, so that a release that fools the trimming is shipped whole."""

from pathlib import Path
from tempfile import TemporaryDirectory

from ...common.errors import BuildError
from ..bytecode import read_zip, write_zip
from ..runtime import Runtime
from ..stand_ins import STAND_INS
from .step import Needs, Trimmed, skip_notice, trim

_WASM = "pyodide.asm.wasm"
_SCRIPT = "pyodide.asm.mjs"
_STDLIB = "python_stdlib.zip"


def trim_and_try(runtime: Runtime, needs: Needs) -> Trimmed:
    """The trimmed Pyodide if it starts and has the C modules in use, and the stock one if not."""
    wasm, script, loader = (
        (runtime.folder / name).read_bytes() for name in (_WASM, _SCRIPT, "pyodide.mjs")
    )
    trimmed = trim(wasm, script, loader, needs)
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / _WASM).write_bytes(trimmed.wasm)
        (folder / _SCRIPT).write_bytes(trimmed.script)
        write_zip(folder / _STDLIB, read_zip(runtime.folder / _STDLIB) | STAND_INS)
        try:
            runtime.run_inside("import_modules", folder, *needs.c_modules)
        except BuildError as error:
            last_line = str(error).splitlines()[-1]
            reason = f"a versão reduzida não funciona ({last_line})"
            return Trimmed(wasm, script, [skip_notice("todo o código", reason)])
    return trimmed
