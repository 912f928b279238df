"""Reads and writes the pieces of WebAssembly's binary format: numbers, lists and sections."""

from collections.abc import Callable, Collection, Mapping
from enum import IntEnum
from typing import TypeVar

_HEADER = b"\0asm\1\0\0\0"

T = TypeVar("T")


class UnknownWasm(Exception):
    """The wasm is not laid out as a removal expects. The message says how, in Portuguese."""


class Section(IntEnum):
    TYPE = 1
    IMPORT = 2
    FUNCTION = 3
    GLOBAL = 6
    EXPORT = 7
    START = 8
    ELEMENT = 9
    CODE = 10
    DATA = 11
    DATA_COUNT = 12


class Kind(IntEnum):
    """What an import or an export is."""

    FUNCTION = 0
    GLOBAL = 3


class Reader:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.offset = 0

    def at_end(self) -> bool:
        return self.offset >= len(self.data)

    def take(self, size: int) -> bytes:
        self.offset += size
        if self.offset > len(self.data):
            raise UnknownWasm("o arquivo acaba antes da hora")
        return self.data[self.offset - size : self.offset]

    def byte(self) -> int:
        try:
            value = self.data[self.offset]
        except IndexError:
            raise UnknownWasm("o arquivo acaba antes da hora") from None
        self.offset += 1
        return value

    def expect(self, expected: bytes, what: str) -> None:
        if self.take(len(expected)) != expected:
            raise UnknownWasm(f"{what} tem um formato desconhecido")

    def unsigned(self) -> int:
        """A LEB128 number: seven bits to a byte, lowest first."""
        value = shift = 0
        while (byte := self.byte()) >= 0x80:
            value |= (byte & 0x7F) << shift
            shift += 7
        return value | byte << shift

    def signed(self) -> int:
        start = self.offset
        value = self.unsigned()
        bits = 7 * (self.offset - start)
        return value - (1 << bits) if value >> (bits - 1) else value

    def sized(self) -> bytes:
        return self.take(self.unsigned())

    def items(self, read_one: Callable[["Reader"], T]) -> list[T]:
        return [read_one(self) for _ in range(self.unsigned())]


def unsigned(number: int) -> bytes:
    if number < 0x80:
        return bytes([number])
    return bytes([number & 0x7F | 0x80]) + unsigned(number >> 7)


def signed(number: int) -> bytes:
    if -0x40 <= number < 0x40:
        return bytes([number & 0x7F])
    return bytes([number & 0x7F | 0x80]) + signed(number >> 7)


def sized(content: bytes) -> bytes:
    return unsigned(len(content)) + content


def items(entries: Collection[bytes]) -> bytes:
    return unsigned(len(entries)) + b"".join(entries)


def read_sections(wasm: bytes) -> list[tuple[int, bytes]]:
    """Each section's id and content, in order."""
    reader = Reader(wasm)
    reader.expect(_HEADER, "o cabeçalho")
    sections = []
    while not reader.at_end():
        sections.append((reader.byte(), reader.sized()))
    return sections


def replace_sections(wasm: bytes, contents: Mapping[int, bytes]) -> bytes:
    """The wasm, with new contents for those of the given sections that it has."""
    return _HEADER + b"".join(
        bytes([section]) + sized(contents.get(section, content))
        for section, content in read_sections(wasm)
    )
