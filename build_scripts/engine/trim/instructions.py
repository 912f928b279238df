"""Walks the instructions of a wasm function. It knows those that Pyodide uses, and no others."""

from collections.abc import Callable, Iterator

from .binary import Reader, UnknownWasm

END = 0x0B
I32_CONST = 0x41
I64_CONST = 0x42
PREFIX = 0xFC
# A call, a tail call, and a reference to a function.
NAMES_A_FUNCTION = frozenset({0x10, 0x12, 0xD2})
LOADS = range(0x28, 0x36)
STORES = range(0x36, 0x3F)

_EMPTY_BLOCK = 0x40
# The numbers, the vector, funcref and externref.
_VALUE_TYPES = frozenset({0x7F, 0x7E, 0x7D, 0x7C, 0x7B, 0x70, 0x6F})


def value_type(reader: Reader) -> int:
    found = reader.byte()
    if found not in _VALUE_TYPES:
        raise UnknownWasm(f"o tipo {found:#x} é desconhecido")
    return found


def _nothing(_reader: Reader) -> int:
    return 0


def _block_type(reader: Reader) -> int:
    found = reader.signed()
    if found < 0 and found & 0x7F not in {_EMPTY_BLOCK, *_VALUE_TYPES}:
        raise UnknownWasm(f"o tipo {found & 0x7F:#x} é desconhecido")
    return found


def _second_of_two(reader: Reader) -> int:
    reader.unsigned()
    return reader.unsigned()


def _branch_table(reader: Reader) -> int:
    reader.items(Reader.unsigned)
    return reader.unsigned()


def _prefixed(reader: Reader) -> int:
    """Conversions, memory.copy and .fill, and table.grow, .size and .fill."""
    which = reader.unsigned()
    operands = {**dict.fromkeys(range(8), 0), 10: 2, 11: 1, 15: 1, 16: 1, 17: 1}.get(which)
    if operands is None:
        raise UnknownWasm(f"a instrução {PREFIX:#x} {which} é desconhecida")
    for _ in range(operands):
        reader.unsigned()
    return which


_OPERAND: dict[int, Callable[[Reader], int]] = {
    # unreachable, nop, else, end, return, catch_all, drop, select, ref.is_null, and arithmetic
    **dict.fromkeys((0x00, 0x01, 0x05, END, 0x0F, 0x19, 0x1A, 0x1B, 0xD1), _nothing),
    **dict.fromkeys(range(0x45, 0xC5), _nothing),
    # block, loop, if and try
    **dict.fromkeys((0x02, 0x03, 0x04, 0x06), _block_type),
    # catch, throw, rethrow, br, br_if, delegate, memory.size, memory.grow and ref.null
    **dict.fromkeys((0x07, 0x08, 0x09, 0x0C, 0x0D, 0x18, 0x3F, 0x40, 0xD0), Reader.unsigned),
    # Those that get or set a local, a global or a table's slot
    **dict.fromkeys(range(0x20, 0x27), Reader.unsigned),
    **dict.fromkeys(NAMES_A_FUNCTION, Reader.unsigned),
    # call_indirect and return_call_indirect, then those with an alignment and an offset
    **dict.fromkeys((0x11, 0x13, *LOADS, *STORES), _second_of_two),
    0x0E: _branch_table,
    0x1C: lambda reader: len(reader.items(value_type)),
    I32_CONST: Reader.signed,
    I64_CONST: Reader.signed,
    0x43: lambda reader: len(reader.take(4)),
    0x44: lambda reader: len(reader.take(8)),
    PREFIX: _prefixed,
}


def instructions(body: bytes) -> Iterator[tuple[int, int, int]]:
    """Each instruction's opcode, its operand, and where it starts in the function's body.

    The operand of a load or a store is its offset.
    """
    reader = Reader(body)
    reader.items(lambda local: (local.unsigned(), value_type(local)))
    while (start := reader.offset) < len(body):
        opcode = body[start]
        reader.offset += 1
        read_operand = _OPERAND.get(opcode)
        if read_operand is None:
            raise UnknownWasm(f"a instrução {opcode:#x} é desconhecida")
        yield opcode, read_operand(reader), start
