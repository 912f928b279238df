"""Finds the code of the C modules that the engine never imports, and of their libraries.

The wasm has no symbols, but the linker laid it out one source file after another, and it exports a
`PyInit_NAME` at the head of each module. So a module's functions run from there to the next one's.
"""

from collections.abc import Collection
from dataclasses import dataclass

from .binary import UnknownWasm
from .program import WORD, Program

# The interpreter needs none of these, nor shares a source file with one. Any other module stays.
OPTIONAL_MODULES = frozenset(
    """
    _asyncio _bisect _blake2 _bz2 _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr
    _codecs_tw _csv _ctypes _decimal _elementtree _hmac _lsprof _lzma _md5 _multibytecodec _pickle
    _posixsubprocess _queue _random _remote_debugging _sha1 _sha2 _sha3 _socket _sqlite3 _statistics
    _testbuffer _testcapi _testcapi_datetime _testclinic _testclinic_limited _testinternalcapi
    _testlimitedcapi _xxtestfuzz _zoneinfo _zstd array cmath fcntl mmap pyexpat select termios
    xxsubtype
    """.split()  # noqa: SIM905
)
# How the exports of a module's library begin.
LIBRARIES = {
    "_bz2": ("BZ2_",),
    "_lzma": ("lzma_",),
    "_sqlite3": ("sqlite3_",),
    "_zstd": ("ZSTD_", "ZDICT_"),
}

_INIT = "PyInit_"
# Unrelated files have stubs in common, such as `return 0`, and only the first copy was kept. So the
# place of a function this short tells nothing.
_MAX_STUB_SIZE = 64


@dataclass(frozen=True)
class Stretch:
    """Neighbouring functions that only unused modules need."""

    name: str
    functions: range
    exports: tuple[str, ...]
    """How the names of its own exports begin."""


def module_starts(program: Program) -> dict[str, int]:
    """Each C module's first function, in the linker's order."""
    return {
        name.removeprefix(_INIT): function
        for function, names in sorted(program.function_names.items())
        for name in names
        if name.startswith(_INIT)
    }


def unused_stretches(program: Program, unused: Collection[str]) -> list[Stretch]:
    """The code of the unused modules and then of their libraries, in the linker's order."""
    starts = module_starts(program)
    landmarks = {
        function: names[0]
        for function, names in program.function_names.items()
        if not is_stub(program, function)
    } | {function: _INIT + name for name, function in starts.items()}
    own = {starts[name] for name in unused if name in starts}
    stretches = []
    first = None
    for function in sorted(landmarks):
        if function in own and first is None:
            first = function
        elif function not in own and first is not None:
            name = ", ".join(name for name, start in starts.items() if first <= start < function)
            stretches.append(Stretch(name, range(first, function), (_INIT,)))
            first = None

    prefixes = tuple(prefix for name in sorted(unused) for prefix in LIBRARIES.get(name, ()))
    if library := [function for function, name in landmarks.items() if name.startswith(prefixes)]:
        name = ", ".join(f"{prefix}*" for prefix in prefixes)
        stretches.append(Stretch(name, range(min(library), max(library) + 1), prefixes))
    return stretches


def is_stub(program: Program, function: int) -> bool:
    return len(program.functions[function].body) <= _MAX_STUB_SIZE


def unlist_modules(program: Program, unused: Collection[str], memory: bytearray) -> set[int]:
    """Take the modules out of CPython's list, and return the slots that their rows pointed to.

    Importing one is then a plain `ModuleNotFoundError`. A row is a name and a function pointer.
    """
    if "PyImport_Inittab" not in program.variables:
        raise UnknownWasm("falta a lista dos módulos, PyImport_Inittab")
    start = end = program.word_at(program.variables["PyImport_Inittab"])
    kept, freed = b"", set()
    while name := program.word_at(end):
        if program.text_at(name) in unused:
            freed.add(program.word_at(end + WORD))
        else:
            kept += program.memory[end : end + 2 * WORD]
        end += 2 * WORD
    if not freed <= program.slots.keys():
        raise UnknownWasm("a lista dos módulos tem um formato desconhecido")
    memory[start:end] = kept.ljust(end - start, b"\0")
    return freed
