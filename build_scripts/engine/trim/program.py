"""A wasm as the C program that it was linked from: functions, function pointers and memory."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from . import binary
from .binary import Kind, Reader, Section, UnknownWasm
from .instructions import (
    END,
    I32_CONST,
    I64_CONST,
    LOADS,
    NAMES_A_FUNCTION,
    STORES,
    instructions,
    value_type,
)

WORD = 4
"""The size of a pointer."""

_LOCAL_TEE = 0x22
_GLOBAL_GET = 0x23
_I32_ADD = 0x6A
_REF_NULL = 0xD0
# Comparing with a number, or multiplying, dividing, masking or shifting by it, reads nothing there.
_TAKES_NO_ADDRESS = frozenset({*range(0x46, 0x50), *range(0x6C, 0x72), *range(0x73, 0x79)})
# Memory starts as zeros. A short run of them takes less room than a new segment's header.
_SEGMENT = re.compile(rb"[^\0]+(?:\0{1,1024}[^\0]+)*")


class Export(NamedTuple):
    name: str
    kind: int
    target: int

    def encode(self) -> bytes:
        return binary.sized(self.name.encode()) + bytes([self.kind]) + binary.unsigned(self.target)


@dataclass(frozen=True)
class Function:
    body: bytes
    """Empty for a function that is imported."""
    callees: frozenset[int]
    numbers: frozenset[int]
    """The constants that may be addresses. A wasm does not say which of them are."""
    loads: frozenset[int]
    """The numbers that surely are: those that a load uses, alone or added to an index."""


_IMPORTED = Function(b"", frozenset(), frozenset(), frozenset())


@dataclass(frozen=True)
class Program:
    functions: list[Function]
    slots: dict[int, int]
    """The function in each slot of the table. A C function pointer is a slot's number."""
    memory: bytes
    """The memory as the program starts, up to its last byte of data."""
    function_names: dict[int, list[str]]
    """What each exported function is called. Identical functions were merged into one."""
    variables: dict[str, int]
    """The address of each exported C variable."""

    def word_at(self, address: int) -> int:
        return int.from_bytes(self.memory[address : address + WORD], "little")

    def text_at(self, address: int) -> str:
        return self.memory[address : self.memory.find(0, address)].decode(errors="replace")

    def reached_from(self, roots: Iterable[int]) -> set[int]:
        """The roots and every function that they call by name, directly or not."""
        reached: set[int] = set()
        pending = list(roots)
        while pending:
            function = pending.pop()
            if function not in reached:
                reached.add(function)
                pending.extend(self.functions[function].callees)
        return reached


def read_program(wasm: bytes) -> Program:
    sections = defaultdict(lambda: binary.items([]), binary.read_sections(wasm))
    if Section.START in sections:
        raise UnknownWasm("há uma função de partida")
    imported = Reader(sections[Section.IMPORT]).items(_read_import)
    bodies = Reader(sections[Section.CODE]).items(Reader.sized)
    own_globals = Reader(sections[Section.GLOBAL]).items(_read_global)
    values = [None] * imported.count(Kind.GLOBAL) + own_globals
    function_names = defaultdict(list)
    variables = {}
    for name, kind, target in Reader(sections[Section.EXPORT]).items(read_export):
        if kind == Kind.FUNCTION:
            function_names[target].append(name)
        elif kind == Kind.GLOBAL and (address := values[target]) is not None:
            variables[name] = address
    return Program(
        functions=[_IMPORTED] * imported.count(Kind.FUNCTION)
        + [_read_function(body) for body in bodies],
        slots=_read_slots(Reader(sections[Section.ELEMENT])),
        memory=_read_memory(Reader(sections[Section.DATA])),
        function_names=dict(function_names),
        variables=variables,
    )


def write_program(wasm: bytes, bodies: Iterable[bytes], memory: bytes) -> bytes:
    """The wasm with other code and data. Nothing moves, so every pointer keeps its meaning."""
    segments = [
        bytes([0, I32_CONST, *binary.signed(run.start()), END]) + binary.sized(run[0])
        for run in _SEGMENT.finditer(memory)
    ]
    return binary.replace_sections(
        wasm,
        {
            Section.CODE: binary.items([binary.sized(body) for body in bodies]),
            Section.DATA_COUNT: binary.unsigned(len(segments)),
            Section.DATA: binary.items(segments),
        },
    )


def read_export(reader: Reader) -> Export:
    return Export(reader.sized().decode(), reader.byte(), reader.unsigned())


def _read_import(reader: Reader) -> Kind:
    reader.sized()
    name = reader.sized().decode()
    kind = reader.byte()
    if kind == Kind.FUNCTION:
        reader.unsigned()
    elif kind == Kind.GLOBAL:
        value_type(reader)
        reader.byte()
    else:
        raise UnknownWasm(f"{name} vem de fora, e não é função nem variável")
    return Kind(kind)


def _read_global(reader: Reader) -> int | None:
    """A global's first value, if it is a constant of 32 bits."""
    value_type(reader)
    reader.byte()
    opcode, operand = reader.byte(), reader.signed()
    if opcode not in {I32_CONST, I64_CONST, _GLOBAL_GET, _REF_NULL} or reader.byte() != END:
        raise UnknownWasm("uma variável global tem um formato desconhecido")
    return operand if opcode == I32_CONST else None


def _read_function(body: bytes) -> Function:
    callees, numbers, loads = set(), set(), set()
    # The constant that was just pushed, and the one that the value on top of the stack is based on.
    pushed = base = None
    for opcode, operand, _ in instructions(body):
        if pushed is not None and opcode not in _TAKES_NO_ADDRESS:
            numbers.add(pushed)
        if opcode in NAMES_A_FUNCTION:
            callees.add(operand)
        elif opcode in LOADS:
            loads.add(operand + (base or 0))
        elif opcode in STORES:
            numbers.add(operand)
        pushed = operand if opcode == I32_CONST else None
        if opcode not in {_I32_ADD, _LOCAL_TEE}:
            base = pushed
    return Function(body, frozenset(callees), frozenset(numbers | loads), frozenset(loads))


def _read_place(reader: Reader, what: str) -> int:
    """Where a segment goes, which must be a constant place in the first table or memory."""
    reader.expect(bytes([0, I32_CONST]), what)
    place = reader.signed()
    reader.expect(bytes([END]), what)
    return place


def _read_slots(reader: Reader) -> dict[int, int]:
    slots: dict[int, int] = {}
    for _ in range(reader.unsigned()):
        first = _read_place(reader, "a tabela de funções")
        slots.update(enumerate(reader.items(Reader.unsigned), first))
    return slots


def _read_memory(reader: Reader) -> bytes:
    memory = bytearray()
    for _ in range(reader.unsigned()):
        address = _read_place(reader, "um segmento de dados")
        content = reader.sized()
        memory.extend(bytes(max(0, address - len(memory))))
        memory[address : address + len(content)] = content
    return bytes(memory)
