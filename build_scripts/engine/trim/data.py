"""Finds the data that only removed functions read.

In memory come the strings, then the other constants, then the variables. The last two lie in the
linker's order. The wasm does not say where a table ends, nor which numbers are addresses, and a
wrongly blanked table would give wrong answers in silence. So every doubt keeps the bytes.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise

from .binary import UnknownWasm
from .c_modules import Stretch, module_starts
from .program import WORD, Program

# Less than this is not worth any doubt.
_MIN_TABLE_SIZE = 16_384
# Pointers any further apart are not taken for the rows of one table.
_MAX_ROW_SIZE = 4_096
# The compiler starts every array on a multiple of this.
_ALIGNMENT = 16


def unused_data(
    program: Program, live: Collection[int], stretches: Iterable[Stretch]
) -> list[range]:
    """The addresses to blank, given the functions that stay and the stretches that go."""
    constants = _constants(program)
    kept = [program.functions[index] for index in live]
    surely_read = sorted(set(program.variables.values()).union(*(each.loads for each in kept)))

    def is_unread(span: range) -> bool:
        return bisect_left(surely_read, span.start) == bisect_left(surely_read, span.stop)

    variables = [_module_variables(program, stretch, constants.stop) for stretch in stretches]
    variables = [span for span in variables if span and is_unread(span)]
    places = set(range(constants.stop, len(program.memory), WORD)).difference(*variables)
    perhaps_read = {*surely_read, *map(program.word_at, places), constants.stop}
    perhaps_read.update(*(function.numbers for function in kept))

    tables = list(_loaded_tables(program, constants, perhaps_read))
    for span in variables:
        pointers = set(map(program.word_at, span[::WORD])) - perhaps_read
        tables += _tables_of_rows(sorted(each for each in pointers if each in constants))
    large = [table for table in tables if len(table) >= _MIN_TABLE_SIZE]
    return variables + [table for table in large if is_unread(table)]


def _constants(program: Program) -> range:
    """Where the constants lie, less the strings, which all files share.

    No zero pads the strings, and CPython's types are among the first variables.
    """
    first_string = len(program.memory) - len(program.memory.lstrip(b"\0"))
    types = [address for name, address in program.variables.items() if name.endswith("_Type")]
    constants = range(program.memory.find(b"\0\0", first_string), min(types, default=0))
    if constants.start < 0 or not constants:
        raise UnknownWasm("a memória tem outra ordem")
    return constants


def _module_variables(program: Program, stretch: Stretch, first_variable: int) -> range:
    """From the `PyModuleDef` of the stretch's first module to that of its last.

    A module's definition is the one variable that its `PyInit_NAME` names.
    """
    definitions = []
    for start in module_starts(program).values():
        numbers = program.functions[start].numbers
        named = [each for each in numbers if first_variable <= each < len(program.memory)]
        if start in stretch.functions and len(named) == 1:
            definitions += named
    if not definitions or definitions != sorted(definitions):
        return range(0)
    return range(definitions[0], definitions[-1])


def _tables_of_rows(pointers: list[int]) -> Iterator[range]:
    """What lies between close pointers, all from the variables of one stretch.

    The linker puts no other file's data there. So a number in the code that stays, such as
    1,000,000, is only a number if it falls among these rows.
    """
    first = 0
    for index, pointer in enumerate(pointers):
        if index + 1 == len(pointers) or pointers[index + 1] - pointer > _MAX_ROW_SIZE:
            yield range(pointers[first], pointer)
            first = index + 1


def _loaded_tables(program: Program, constants: range, perhaps_read: set[int]) -> Iterator[range]:
    """From each array that only removed code loads from, up to the next thing that may be read.

    The first address after such a thing starts no table: it may be a field of that thing, or the
    base of a `table[i - 128]`.
    """
    fences = sorted(perhaps_read)
    loaded = set().union(*(function.loads for function in program.functions))
    named = sorted(perhaps_read.union(*(function.numbers for function in program.functions)))
    end = 0
    for before, address in pairwise(named):
        if address < end or address not in constants or address % _ALIGNMENT != 0:
            continue
        # A number that is neither loaded from nor right after one that is may be no address at all.
        if loaded & {before, address} and perhaps_read.isdisjoint({before, address}):
            end = fences[bisect_right(fences, address)]
            yield range(address, end)
