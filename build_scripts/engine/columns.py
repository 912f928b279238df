"""Lays bytecode out in columns, which xz packs a fifth smaller than a zip of it.

A .pyc mixes names, instructions and line tables, and points back to repeated values by number.
Here each kind of data has a column of its own, and a repeated value is simply written again, which
xz finds by itself. `overrides/js/engine/columns.js` makes a zip of .pyc files from the result.
"""

import struct
from collections.abc import Mapping
from typing import NamedTuple

_HEADER_SIZE = 16
# These are the types of Python's `marshal` format. A flag on one lets later values refer to it.
_FLAG = 0x80
_REFERENCE, _CODE, _LONG, _SLICE, _BYTES = b"r", b"c", b"l", b":", b"s"
_FIXED_SIZES = {b"N": 0, b"T": 0, b"F": 0, b".": 0, b"i": 4, b"g": 8, b"y": 16}
_SHORT_FORMS = {b"z": b"a", b"Z": b"A", b")": b"("}
_TEXTS = {b"a", b"A", b"t", b"u"}
_COLLECTIONS = {b"(", b">"}
# These marks are the columns' own. No UTF-8 text holds the byte that ends one.
_END = b"\xff"
_AS_IT_IS = b"="
_SAME_NAME = b'"'
# An entry of a line table that stays on its line, for one instruction. It may cover up to eight.
_SAME_LINE = 0b1110_1000
_MAX_PER_ENTRY = 8


class UnknownBytecode(ValueError):
    """A newer Python writes something that this module cannot read."""


class _Value(NamedTuple):
    """A marshalled value. `body` is a text, raw bytes, or the fixed fields of a code object."""

    kind: bytes
    body: bytes = b""
    parts: tuple["_Value", ...] = ()


def to_columns(files: Mapping[str, bytes], *, keeps_lines: bool) -> bytes:
    """The .pyc files as columns. Without `keeps_lines`, a function is all on one line."""
    writer = _Writer(keeps_lines)
    for path, pyc in files.items():
        writer.words += path.encode() + _END
        writer.numbers += pyc[:_HEADER_SIZE]
        writer.value(_Reader(pyc[_HEADER_SIZE:]).value())
    caches = bytes(writer.caches.get(opcode, 0) for opcode in range(256))
    columns = (caches, writer.words, writer.numbers, writer.sizes, writer.code, writer.tables)
    return b"".join(struct.pack("<I", len(column)) + column for column in columns)


class _Reader:
    """Reads the marshalled values of another Python, which this one's `marshal` may not load."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._at = 0
        self._flagged: list[_Value] = []

    def value(self) -> _Value:
        (first,) = self._take(1)
        kind = bytes([first & ~_FLAG])
        if kind == _REFERENCE:
            return self._flagged[self._number()]
        if not first & _FLAG:
            return self._of_kind(kind)
        place = len(self._flagged)
        self._flagged.append(_Value(kind))
        self._flagged[place] = self._of_kind(kind)
        return self._flagged[place]

    def _of_kind(self, kind: bytes) -> _Value:
        if kind in _FIXED_SIZES:
            return _Value(kind, self._take(_FIXED_SIZES[kind]))
        if kind == _CODE:
            counts, first_parts, first_line = self._take(20), self._values(8), self._take(4)
            return _Value(kind, counts + first_line, first_parts + self._values(2))
        if kind == _SLICE:
            return _Value(kind, parts=self._values(3))
        size = self._take(1)[0] if kind in _SHORT_FORMS else self._number()
        kind = _SHORT_FORMS.get(kind, kind)
        if kind in _COLLECTIONS:
            return _Value(kind, parts=self._values(size))
        if kind in _TEXTS or kind == _BYTES:
            return _Value(kind, self._take(size))
        if kind == _LONG:
            return _Value(kind, struct.pack("<i", size) + self._take(2 * abs(size)))
        raise UnknownBytecode(f"A value has the type {kind!r}.")

    def _values(self, count: int) -> tuple[_Value, ...]:
        return tuple(self.value() for _ in range(count))

    def _number(self) -> int:
        return int.from_bytes(self._take(4), "little", signed=True)

    def _take(self, size: int) -> bytes:
        self._at += size
        return self._data[self._at - size : self._at]


class _Writer:
    """Holds the columns while they are written."""

    def __init__(self, keeps_lines: bool) -> None:
        self._keeps_lines = keeps_lines
        self.words = bytearray()
        self.numbers = bytearray()
        self.sizes = bytearray()
        self.code = bytearray()
        self.tables = bytearray()
        # How many empty instructions follow each opcode, as room for the interpreter's caches.
        self.caches: dict[int, int] = {}

    def value(self, value: _Value) -> None:
        if value.kind == _CODE:
            self._code_object(value)
        elif value.kind in _TEXTS:
            self.words += value.kind + value.body + _END
        elif value.kind in _COLLECTIONS:
            self.words += value.kind
            for part in value.parts:
                self.value(part)
            self.words += _END
        elif value.kind == _SLICE:
            self.words += value.kind
            for part in value.parts:
                self.value(part)
        else:
            size = struct.pack("<I", len(value.body)) if value.kind == _BYTES else b""
            whole = value.kind + size + value.body
            self.words += _AS_IT_IS + _size(len(whole)) + whole

    def _code_object(self, value: _Value) -> None:
        code, constants, names, variables, kinds, file, name, full_name, lines, handlers = (
            value.parts
        )
        self.words += _CODE
        self.numbers += value.body
        self._instructions(code.body)
        for part in (constants, names, variables):
            self.value(part)
        self._table(kinds.body)
        self.value(file)
        self.value(name)
        if full_name == name:
            self.words += _SAME_NAME
        else:
            self.value(full_name)
        self._table(lines.body if self._keeps_lines else _one_line(len(code.body) // 2))
        self._table(handlers.body)

    def _instructions(self, code: bytes) -> None:
        """Write the instructions without their caches, and then a zero, which is no opcode."""
        starts = [at for at in range(0, len(code), 2) if code[at : at + 2] != b"\0\0"]
        for start, end in zip(starts, [*starts[1:], len(code)], strict=True):
            opcode, caches = code[start], (end - start) // 2 - 1
            if not opcode or self.caches.setdefault(opcode, caches) != caches:
                raise UnknownBytecode("The instructions have another layout.")
            self.code += code[start : start + 2]
        self.code += b"\0"

    def _table(self, body: bytes) -> None:
        self.sizes += _size(len(body))
        self.tables += body


def _size(number: int) -> bytes:
    """A size as bytes to add up, of which only the last is under 255."""
    return b"\xff" * (number // 255) + bytes([number % 255])


def _one_line(instructions: int) -> bytes:
    """The line table of a function whose instructions all lie on its first line."""
    left = range(instructions, 0, -_MAX_PER_ENTRY)
    return b"".join(bytes([_SAME_LINE + min(each, _MAX_PER_ENTRY) - 1, 0]) for each in left)
