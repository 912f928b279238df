"""Makes the untouched wasm tell of anything that it runs or reads and that the trimmed one lacks.

It compares the two files, and takes nothing from the code that chose what to remove.
"""

import re
from itertools import pairwise

from build_scripts.engine.trim import binary
from build_scripts.engine.trim.binary import Reader, Section, items, signed, sized, unsigned
from build_scripts.engine.trim.instructions import END, LOADS, PREFIX, instructions
from build_scripts.engine.trim.program import WORD, Program

# Where the wasm notes the latest removed function that ran, and the latest blanked address that was
# read. C's data starts further up.
RAN, READ = 16, 20

_MEMORY_COPY = 10
_LOAD_SIZES = dict(zip(LOADS, (4, 8, 4, 8, 1, 1, 2, 2, 1, 1, 2, 2, 4, 4), strict=True))
_I32 = b"\x7f"
_ADD, _LESS, _MORE, _ELSE = b"\x6a", b"\x49", b"\x4b", b"\x05"
_IF, _END, _DROP, _STORE = b"\x04\x40", bytes([END]), b"\x1a", b"\x36\x02\x00"


def watching(stock: bytes, before: Program, after: Program) -> bytes:
    """The `stock` wasm under watch. `before` is its program, and `after` is the trimmed one."""
    check, copy = len(before.functions), len(before.functions) + 1
    bodies = [
        _watched(index, old.body, check, copy, is_removed=old.body != new.body)
        for index, (old, new) in enumerate(zip(before.functions, after.functions, strict=True))
        if old.body
    ]
    bodies += [_check_body(blanked(before, after)), _copy_body(check)]

    sections = dict(binary.read_sections(stock))
    types = Reader(sections[Section.TYPE]).unsigned()
    three_numbers = b"\x60" + sized(_I32 * 3)
    return binary.replace_sections(
        stock,
        {
            Section.TYPE: _extended(
                sections[Section.TYPE], three_numbers + sized(_I32), three_numbers + sized(b"")
            ),
            Section.FUNCTION: _extended(
                sections[Section.FUNCTION], unsigned(types), unsigned(types + 1)
            ),
            Section.CODE: items([sized(body) for body in bodies]),
        },
    )


def blanked(before: Program, after: Program) -> list[range]:
    """Each run of zeros in the trimmed memory, from its first changed byte to its last."""
    old, new = before.memory, bytearray(after.memory.ljust(len(before.memory), b"\0"))
    # The list of modules is rewritten, and both engines read their own.
    start = end = before.word_at(before.variables["PyImport_Inittab"])
    while before.word_at(end):
        end += 2 * WORD
    new[start:end] = old[start:end]

    spans = []
    for zeros in re.finditer(rb"\0+", new):
        was = old[zeros.start() : zeros.end()]
        if lost := was.strip(b"\0"):
            first = zeros.end() - len(was.lstrip(b"\0"))
            spans.append(range(first, first + len(lost)))
    for span in spans:
        new[span.start : span.stop] = old[span.start : span.stop]
    assert new == old, "the data changed in some other way"
    return spans


def _watched(index: int, body: bytes, check: int, copy: int, *, is_removed: bool) -> bytes:
    steps = list(instructions(body))
    out = bytearray(body[: steps[0][2]])
    if is_removed:
        out += _number(RAN) + _number(index) + _STORE
    for (opcode, operand, start), (_, _, end) in pairwise([*steps, (0, 0, len(body))]):
        if opcode in LOADS:
            out += _number(operand) + _number(_LOAD_SIZES[opcode]) + _call(check)
        out += _call(copy) if (opcode, operand) == (PREFIX, _MEMORY_COPY) else body[start:end]
    return bytes(out)


def _check_body(spans: list[range]) -> bytes:
    """check(base, offset, size) notes a read that overlaps a span, and returns `base`."""
    address = _local(0) + _local(1) + _ADD

    def starts_before(span: range) -> bytes:
        return address + _number(span.stop) + _LESS

    def search(spans: list[range]) -> bytes:
        """Finds by halves the first span that ends after the address. Every load comes here."""
        if len(spans) == 1:
            reaches = address + _local(2) + _ADD + _number(spans[0].start) + _MORE
            return reaches + _IF + _number(READ) + address + _STORE + _END
        low, high = spans[: len(spans) // 2], spans[len(spans) // 2 :]
        return starts_before(low[-1]) + _IF + search(low) + _ELSE + search(high) + _END

    return items([]) + starts_before(spans[-1]) + _IF + search(spans) + _END + _local(0) + _END


def _copy_body(check: int) -> bytes:
    """copy(target, source, size) is `memory.copy`, with its source checked."""
    checking = _local(1) + _number(0) + _local(2) + _call(check) + _DROP
    copying = _local(0) + _local(1) + _local(2) + bytes([PREFIX, _MEMORY_COPY, 0, 0])
    return items([]) + checking + copying + _END


def _extended(section: bytes, *entries: bytes) -> bytes:
    reader = Reader(section)
    return unsigned(reader.unsigned() + len(entries)) + section[reader.offset :] + b"".join(entries)


def _number(value: int) -> bytes:
    return b"\x41" + signed(value)


def _local(index: int) -> bytes:
    return b"\x20" + unsigned(index)


def _call(function: int) -> bytes:
    return b"\x10" + unsigned(function)
