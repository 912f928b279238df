"""What the trimming does with a wasm that it does not know. `test_audit.py` has the real one."""

import pytest

from build_scripts.engine.runtime import find_runtime
from build_scripts.engine.trim import trial
from build_scripts.engine.trim.character_names import uses_character_names
from build_scripts.engine.trim.step import Needs, Trimmed, trim
from tests.support.checkout import ROOT

NOTHING = Needs(c_modules=[], character_names=False)
TRAP = b"\x00\x00\x0b"
NOPS = b"\x00\x01\x01\x0b"


def module(*bodies: bytes) -> bytes:
    """Exports function 0 as `start`, and has function 2 in its table."""
    sections = {
        1: b"\x01\x60\x00\x00",
        2: b"\x00",
        3: bytes([len(bodies)]) + bytes(len(bodies)),
        4: b"\x01\x70\x00\x02",
        7: b"\x01\x05start\x00\x00",
        9: b"\x01\x00\x41\x01\x0b\x01\x02",
        10: bytes([len(bodies)]) + b"".join(bytes([len(body)]) + body for body in bodies),
    }
    return b"\0asm\1\0\0\0" + b"".join(bytes([k, len(body)]) + body for k, body in sections.items())


def test_a_wasm_with_no_python_loses_only_what_nothing_reaches_and_the_rest_is_told() -> None:
    calls_1, calls_4 = b"\x00\x10\x01\x0b", b"\x00\x10\x04\x0b"
    trimmed = trim(module(calls_1, NOPS, NOPS, calls_4, NOPS), b"start()", b"", NOTHING)
    assert trimmed.wasm == module(calls_1, NOPS, NOPS, TRAP, TRAP)
    modules, names, data = trimmed.skipped
    assert "os módulos em C" in modules
    assert "os nomes dos caracteres" in names
    assert "os dados" in data


@pytest.mark.parametrize(
    ("wasm", "reason"),
    [
        (module(NOPS, b"\x00\xfd\x0c\x0b", NOPS), "a instrução 0xfd é desconhecida"),
        (module(NOPS, b"\x01\x01\x63\x00\x0b", NOPS), "o tipo 0x63 é desconhecido"),
        (module(NOPS, NOPS, NOPS)[:-2], "acaba antes da hora"),
        (b"\0asm\2\0\0\0", "o cabeçalho"),
    ],
)
def test_a_wasm_that_cannot_be_read_is_left_as_it_is(wasm: bytes, reason: str) -> None:
    trimmed = trim(wasm, b"start()", b"", NOTHING)
    assert trimmed.wasm == wasm
    (sentence,) = trimmed.skipped
    assert "todo o código" in sentence
    assert reason in sentence


@pytest.mark.parametrize(
    ("code", "uses"),
    [
        ("import unicodedata\nunicodedata.normalize('NFC', name)", False),
        ("unicodedata.name(char)", True),
        ("from unicodedata import lookup", True),
        ("text.encode('ascii', 'namereplace')", True),
        (r"re.compile(r'\N{EM DASH}')", True),
    ],
)
def test_the_characters_names_stay_for_code_that_asks_for_them(code: str, uses: bool) -> None:
    assert uses_character_names([code.encode()]) is uses


@pytest.mark.slow
def test_a_module_that_comes_into_use_stays_with_its_library() -> None:
    needs = Needs(c_modules=["_bz2", "_codecs_jp", "_decimal", "_sqlite3"], character_names=True)
    runtime = find_runtime(ROOT)
    trimmed = trial.trim_and_try(runtime, needs)
    assert not [sentence for sentence in trimmed.skipped if "não funciona" in sentence]
    assert len(trimmed.wasm) < (runtime.folder / "pyodide.asm.wasm").stat().st_size


@pytest.mark.slow
def test_a_trimmed_pyodide_that_does_not_start_gives_way_to_the_stock_one(
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    def break_it(wasm: bytes, script: bytes, _loader: bytes, _needs: Needs) -> Trimmed:
        return Trimmed(wasm[:-1000], script, [])

    monkeypatch.setattr(trial, "trim", break_it)
    runtime = find_runtime(ROOT)
    trimmed = trial.trim_and_try(runtime, NOTHING)
    assert trimmed.wasm == (runtime.folder / "pyodide.asm.wasm").read_bytes()
    (sentence,) = trimmed.skipped
    assert "a versão reduzida não funciona" in sentence
