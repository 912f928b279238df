"""Bytecode comes back from its columns as Pyodide's own `marshal` read it before."""

import json
import shutil
from pathlib import Path

import pytest

from build_scripts.common.progress import log
from build_scripts.engine.bytecode import Compiler, compile_sources, read_zip, write_zip
from build_scripts.engine.columns import to_columns
from build_scripts.engine.pack import compress_bytecode
from build_scripts.engine.runtime import find_runtime
from build_scripts.engine.sources import engine_sources
from build_scripts.node_tools.node import run_script
from tests.support.checkout import ROOT
from tests.support.shipped_engine import columns_to_zip, unpack_engine

RARE_CONSTANTS = r"""
values = 10**700, -2**40, 1.5, 2j, ..., b"\xff" * 600, "ÿ\ud800", "x" * 300, ""
part = values[1:2] if values in {1, "a", (None, True)} else ()
"""

# Code objects are equal if their instructions, constants, names and tables are.
COMPARE = """
import marshal, zipfile

def described(code, has_lines):
    inner = [each for each in code.co_consts if isinstance(each, type(code))]
    places = list(code.co_positions())
    if not has_lines:
        places = [(code.co_firstlineno, code.co_firstlineno, None, None)] * len(places)
    return code.co_filename, code.co_qualname, code.co_stacksize, code.co_code, places, [
        described(each, has_lines) for each in inner
    ]

def load(name):
    archive = zipfile.ZipFile(f"/folder/{name}.zip")
    # The worker writes no checksums, which only `zipfile` would miss.
    for each in archive.infolist():
        each.CRC = None
    return {path: marshal.loads(archive.read(path)[16:]) for path in archive.namelist()}

before, whole, unlined = load("before"), load("whole"), load("unlined")
assert before == whole
for path, code in before.items():
    assert described(code, True) == described(whole[path], True), path
    assert described(code, False) == described(unlined[path], True), path
len(before)
"""


@pytest.mark.slow
def test_the_worker_gets_back_every_code_object(tmp_path: Path) -> None:
    runtime = find_runtime(ROOT)
    sources = {path: text for path, text in engine_sources().items() if "/core/" in path}
    sources["rare.py"] = RARE_CONSTANTS.encode()
    compile_sources(sources, tmp_path / "before.zip", runtime, Compiler.PYODIDE, optimize=0)
    for name, keeps_lines in (("whole", True), ("unlined", False)):
        columns = tmp_path / f"{name}.columns"
        columns.write_bytes(to_columns(read_zip(tmp_path / "before.zip"), keeps_lines=keeps_lines))
        columns_to_zip(columns)
    for name in ("pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"):
        shutil.copy(runtime.folder / name, tmp_path)
    (tmp_path / "steps.json").write_text(json.dumps([COMPARE]))
    script = Path(__file__).parent / "trim/run-engine.mjs"
    assert json.loads(run_script(ROOT, script, str(tmp_path), failure="")) == [[len(sources)]]


def test_bytecode_of_an_unknown_format_is_shipped_as_it_is(tmp_path, caplog) -> None:
    files = {"new.pyc": bytes(16) + b"?" + bytes(4)}
    write_zip(tmp_path / "rollerlib.zip", files)
    with caplog.at_level("INFO", logger=log.name):
        compress_bytecode(tmp_path / "rollerlib.zip", tmp_path)
    assert "O motor de dados fica maior" in caplog.text
    (tmp_path / "sent").mkdir()
    unpack_engine([tmp_path / "rollerlib.columns.xz"], tmp_path / "sent")
    assert read_zip(tmp_path / "sent/rollerlib.zip") == files
