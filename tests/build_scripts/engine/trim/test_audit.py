"""The untouched Pyodide neither runs nor reads anything that the shipped one lacks."""

import json
import shutil
from pathlib import Path
from typing import Any, NamedTuple

import pytest

from build_scripts.common.cache import open_asset_cache
from build_scripts.engine.pack import pack_engine
from build_scripts.engine.runtime import find_runtime
from build_scripts.engine.trim.program import Program, read_program
from build_scripts.node_tools.node import run_script
from rollerlib.api import handle_json
from tests.build_scripts.engine.trim.watching import RAN, READ, watching
from tests.rollerlib.fuzz import test_fuzz
from tests.rollerlib.fuzz.harness import fuzz
from tests.support import campaign
from tests.support.checkout import ROOT
from tests.support.shipped_engine import unpack_engine

pytestmark = pytest.mark.slow

WASM, SCRIPT = "pyodide.asm.wasm", "pyodide.asm.mjs"
TEXTS, FILES = 60, 12

# Each step is Python whose last line is its value. No sample of inputs is sure to meet a rare
# character or a rare number, so the steps after the requests go through them in order.
STEPS = {
    "start": """
import sys
sys.path.insert(0, "/folder/rollerlib.zip")
import rollerlib.api
""",
    "requests": """
import json
with open("/folder/requests.json", "rb") as file:
    replies = [rollerlib.api.handle_json(*arguments) for arguments in json.load(file)]
json.dumps(replies)
""",
    "every shipped module": """
import importlib, zipimport
library = zipimport.zipimporter("/lib/python%d%d.zip" % sys.version_info[:2])
for path in sorted(library._get_files()):
    if path.endswith(".pyc") and "_win_" not in path:
        importlib.import_module(path[:-4].removesuffix("/__init__").replace("/", "."))
""",
    "every character": """
import re, unicodedata, zlib
characters = list(map(chr, range(sys.maxunicode + 1)))
text = "".join(characters)
decomposed = unicodedata.normalize("NFD", text)
found = [
    decomposed, unicodedata.normalize("NFC", decomposed),
    "".join(map(unicodedata.category, characters)), bytes(map(unicodedata.combining, characters)),
    text.lower(), text.upper(), text.casefold(), text.title(), repr(text), json.dumps(text),
    re.findall(r"\\w+|\\s+|\\d+", text), text.split(), text.splitlines(),
]
zlib.crc32(str(found).encode())
""",
    "numbers": """
import math
floats = [1.2345678901234567 * 10.0**power for power in range(-320, 308)]
huge = 7**20_000
found = [
    [(f"{x} {x:.1f} {x:.0%}", float(repr(x)), round(x, 2), math.log(x), x**0.3) for x in floats],
    hex(huge // 3**9_000), hex(math.gcd(huge, 14**9_000)), str(7**4_000), int("9" * 4_000),
]
zlib.crc32(str(found).encode())
""",
    "packing": """
import base64
data = text.encode("utf-8", "replace")[:200_000]
packed = [zlib.compress(data, level) for level in (0, 1, 9)]
assert all(zlib.decompress(each) == data for each in packed)
zlib.crc32(base64.b32encode(packed[-1]))
""",
    "errors": """
import traceback
found = []
for code in ("json.lods", "[][1]", "(lambda f: f(f))(lambda f: f(f))", "(", "b'\\\\xff'.decode()"):
    try:
        eval(code)
    except Exception as error:
        found.append(traceback.format_exception(error)[-1])
"".join(found)
""",
}
MISSING_MODULE = """
try:
    import _sqlite3
except ModuleNotFoundError as error:
    message = str(error)
message
"""
# Every C function that a type or a module holds, whether or not anything called it. The stable ABI
# fixes these numbers: the ids of a type's slots, and the words of a row or a module's definition.
POINTERS = """
from pyodide_js import _module as wasm
TP_METHODS, TP_GETSET, TP_VECTORCALL = 64, 73, 82
M_METHODS, M_TRAVERSE, M_CLEAR, M_FREE = 8, 10, 11, 12

def word(address, index):
    return wasm.HEAPU32[address // 4 + index]

def rows(address, size, columns):
    while address and word(address, 0):
        yield from ((wasm.UTF8ToString(word(address, 0)), word(address, each)) for each in columns)
        address += 4 * size

pointers, kinds = [], [object]
for kind in kinds:
    kinds += [each for each in type.__subclasses__(kind) if each.__base__ is kind]
    slots = {each: wasm._PyType_GetSlot(id(kind), each) for each in range(1, TP_VECTORCALL + 1)}
    pointers += [(kind.__name__, each) for each in slots.values() if each]
    pointers += [*rows(slots[TP_METHODS], 4, [1]), *rows(slots[TP_GETSET], 5, [1, 2])]
for name, module in list(sys.modules.items()):
    if name in sys.builtin_module_names and (definition := wasm._PyModule_GetDef(id(module))):
        pointers += rows(word(definition, M_METHODS), 4, [1])
        pointers += [(name, word(definition, each)) for each in (M_TRAVERSE, M_CLEAR, M_FREE)]
json.dumps(pointers)
"""
# These do use what was removed, to show that the watch would tell.
CONTROLS = {
    "a module": "import _sqlite3",
    "a table": "unicodedata.name('ç')",
}

Exchanges = dict[tuple[str, ...], str]


class Step(NamedTuple):
    value: Any
    function_run: int
    address_read: int


def run(folder: Path, steps: dict[str, str]) -> dict[str, Step]:
    (folder / "steps.json").write_text(json.dumps(list(steps.values())))
    script = Path(__file__).with_name("run-engine.mjs")
    output = run_script(
        ROOT, script, str(folder), str(RAN), str(READ), failure="The engine stopped."
    )
    return {name: Step(*each) for name, each in zip(steps, json.loads(output), strict=True)}


@pytest.fixture(scope="module")
def exchanges() -> Exchanges:
    """The arguments of each request that the fuzzers make, with CPython's reply."""
    found: Exchanges = {}

    def record(*arguments: str) -> str:
        found[arguments] = handle_json(*arguments)
        return found[arguments]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(test_fuzz, "handle_json", record)
        patch.setattr(campaign, "handle_json", record)
        # Counting calls is the fuzzers' own business, and most of their time.
        patch.setattr("sys.setprofile", lambda _: None)
        fuzz(test_fuzz.a_text, TEXTS, expected={"rolled", "refused"})
        fuzz(test_fuzz.a_file, FILES, expected={"played", "refused"})
    return found


@pytest.fixture(scope="module")
def engine(exchanges: Exchanges, tmp_path_factory: pytest.TempPathFactory) -> Path:
    """A folder with the shipped engine, unpacked, and the requests."""
    folder = tmp_path_factory.mktemp("shipped")
    with open_asset_cache(ROOT) as cache:
        files = pack_engine(ROOT, cache).files.values()
    unpack_engine(files, folder)
    (folder / "requests.json").write_text(json.dumps(list(exchanges)))
    return folder


@pytest.fixture(scope="module")
def before() -> Program:
    return read_program((find_runtime(ROOT).folder / WASM).read_bytes())


@pytest.fixture(scope="module")
def after(engine: Path) -> Program:
    return read_program((engine / WASM).read_bytes())


@pytest.fixture(scope="module")
def shipped(engine: Path) -> dict[str, Step]:
    return run(engine, STEPS | {"missing module": MISSING_MODULE})


@pytest.fixture(scope="module")
def watched(
    engine: Path, before: Program, after: Program, tmp_path_factory: pytest.TempPathFactory
) -> dict[str, Step]:
    folder = tmp_path_factory.mktemp("watched")
    shutil.copytree(engine, folder, dirs_exist_ok=True)
    stock = find_runtime(ROOT).folder
    shutil.copy(stock / SCRIPT, folder)
    (folder / WASM).write_bytes(watching((stock / WASM).read_bytes(), before, after))
    return run(folder, STEPS | {"pointers": POINTERS} | CONTROLS)


@pytest.mark.parametrize("name", STEPS)
def test_nothing_removed_is_run_or_read(name: str, watched: dict[str, Step]) -> None:
    assert (watched[name].function_run, watched[name].address_read) == (0, 0)


@pytest.mark.parametrize("name", CONTROLS)
def test_the_watch_sees_what_was_removed(name: str, watched: dict[str, Step]) -> None:
    assert watched[name].function_run != 0
    assert watched[name].address_read != 0


def test_no_type_or_module_holds_a_removed_function_but_the_two_for_names(
    before: Program, after: Program, watched: dict[str, Step]
) -> None:
    held = [
        (name, before.slots[pointer])
        for name, pointer in json.loads(watched["pointers"].value)
        if pointer in before.slots
    ]
    assert len(held) > 10_000
    removed = {name for name, each in held if before.functions[each] != after.functions[each]}
    assert removed == {"name", "lookup"}


def test_the_shipped_engine_computes_what_the_untouched_one_does(
    shipped: dict[str, Step], watched: dict[str, Step]
) -> None:
    for name in STEPS.keys() - {"requests"}:
        assert shipped[name].value == watched[name].value, name


def test_the_shipped_engine_answers_the_fuzzers_as_cpython_does(
    shipped: dict[str, Step], exchanges: Exchanges
) -> None:
    replies = json.loads(shipped["requests"].value)
    assert replies
    for (arguments, expected), reply in zip(exchanges.items(), replies, strict=True):
        assert json.loads(reply) == json.loads(expected), arguments[0]


def test_a_removed_module_is_simply_not_found(shipped: dict[str, Step]) -> None:
    assert "_sqlite3" in shipped["missing module"].value
