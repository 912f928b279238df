"""Finds the function pointers that only an unused stretch of code holds.

Any slot of the table may be called, since a pointer looks like any other small number. But the
linker hands out slots as it meets each file, so those of a stretch's files lie together too.
"""

from collections import Counter
from collections.abc import Sequence

from .c_modules import Stretch
from .program import Program


def private_slots(program: Program, stretches: Sequence[Stretch]) -> set[int]:
    """The slots that the stretches' files were given, for functions that no other file can name."""

    def is_private(function: int) -> bool:
        names = program.function_names.get(function, ())
        return any(
            function in stretch.functions
            and all(name.startswith(stretch.exports) for name in names)
            for stretch in stretches
        )

    found: set[int] = set()
    for stretch in stretches:
        later = [other.functions.start for other in stretches]
        later = [start for start in later if start > stretch.functions.start]
        following = range(stretch.functions.stop, min(later, default=len(program.functions)))
        span = _slot_span(program, stretch.functions, following)
        found.update(slot for slot in span if is_private(program.slots[slot]))
    return found


def _slot_span(program: Program, functions: range, following: range) -> range:
    """From the first to the last slot that is surely theirs, before any of the following code's.

    A slot tells nothing if its function is exported, which any file can point to, or has a second
    slot: a kept file's function may have been merged into an identical one here.
    """
    slot_counts = Counter(program.slots.values())
    own: list[int] = []
    for slot, function in sorted(program.slots.items()):
        if function in program.function_names or slot_counts[function] > 1:
            continue
        if function in functions:
            own.append(slot)
        elif own and function in following:
            break
    return range(own[0], own[-1] + 1) if own else range(0)
