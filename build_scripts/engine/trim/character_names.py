"""Finds the functions of `unicodedata` that know the characters' names, its largest tables."""

import re
from collections.abc import Iterable

from .binary import UnknownWasm
from .c_modules import module_starts
from .program import WORD, Program

_METHODS = ("name", "lookup")
# Every way to a name, and any import that would hide one from this pattern.
_USE = re.compile(
    rb"unicodedata\.(?:name|lookup|ucd_)|from unicodedata |unicodedata as |namereplace|\\N\{"
)


def uses_character_names(sources: Iterable[bytes]) -> bool:
    return any(_USE.search(source) for source in sources)


def character_name_slots(program: Program) -> set[int]:
    """The slots of `name`, of `lookup`, and of what shares their helpers: the codecs' way in."""
    starts = module_starts(program)
    first = starts.get("unicodedata", 0)
    module = range(first, min((start for start in starts.values() if start > first), default=0))
    slots = {slot: function for slot, function in program.slots.items() if function in module}
    methods = [_method(program, name, slots) for name in _METHODS]
    helpers = {
        callee
        for method in methods
        for callee in program.functions[method].callees
        if callee in module
    }
    found = {
        slot
        for slot, function in slots.items()
        if function in methods or not helpers.isdisjoint(program.functions[function].callees)
    }
    # Each method has one twin for the codecs. Any more, and a helper serves something else too.
    if len(found) != 2 * len(_METHODS):
        raise UnknownWasm("o unicodedata mudou por dentro")
    return found


def _method(program: Program, name: str, slots: dict[int, int]) -> int:
    """A method's function. Its row in the module's list starts with its name and its slot."""
    found = set()
    for slot, function in slots.items():
        for row in re.finditer(re.escape(slot.to_bytes(WORD, "little")), program.memory):
            if program.text_at(program.word_at(row.start() - WORD)) == name:
                found.add(function)
    if len(found) != 1:
        raise UnknownWasm(f"falta o método unicodedata.{name}")
    return found.pop()
