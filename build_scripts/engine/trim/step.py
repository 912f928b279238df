"""Trims Pyodide's wasm and its script, as docs/dev/engine-bytes.md describes."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from .binary import Kind, Reader, Section, UnknownWasm, read_sections
from .c_modules import OPTIONAL_MODULES, Stretch, is_stub, unlist_modules, unused_stretches
from .character_names import character_name_slots
from .data import unused_data
from .exports import drop_unused_exports
from .program import Program, read_export, read_program, write_program
from .slots import private_slots

# The body of a removed function: no locals, `unreachable`, `end`.
_TRAP = b"\x00\x00\x0b"


@dataclass(frozen=True)
class Needs:
    """What the engine's Python may ask of the interpreter."""

    c_modules: Collection[str]
    character_names: bool


@dataclass(frozen=True)
class Trimmed:
    wasm: bytes
    script: bytes
    skipped: list[str]
    """A sentence for each removal that this wasm did not allow."""


def trim(stock: bytes, script: bytes, loader: bytes, needs: Needs) -> Trimmed:
    """Remove from the `stock` wasm what an engine with these needs can never run or read."""
    skipped: list[str] = []
    wasm = stock
    with _or_skip("todo o código", skipped):
        wasm, script = drop_unused_exports(stock, script, loader)
        # All of the stock exports serve as landmarks, but only those that are left are ways in.
        program = read_program(stock)
        entries = _exported_functions(wasm)
        memory = bytearray(program.memory)

        dead_slots: set[int] = set()
        stretches: list[Stretch] = []
        with _or_skip("os módulos em C sem uso", skipped):
            unused = OPTIONAL_MODULES.difference(needs.c_modules)
            dead_slots |= unlist_modules(program, unused, memory)
            stretches = unused_stretches(program, unused)
        if not needs.character_names:
            with _or_skip("os nomes dos caracteres", skipped):
                dead_slots |= character_name_slots(program)

        live, removed = _live_functions(program, entries, dead_slots, stretches)
        called = [stretch.name for stretch in stretches if stretch not in removed]
        skipped.extend(skip_notice(name, "o resto do código chama esse trecho") for name in called)
        with _or_skip("os dados sem uso", skipped):
            for span in unused_data(program, live, removed):
                memory[span.start : span.stop] = bytes(len(span))

        bodies = [
            function.body if index in live else _TRAP
            for index, function in enumerate(program.functions)
            if function.body
        ]
        wasm = write_program(wasm, bodies, bytes(memory))
    return Trimmed(wasm, script, skipped)


@contextmanager
def _or_skip(what: str, skipped: list[str]) -> Iterator[None]:
    try:
        yield
    except UnknownWasm as reason:
        skipped.append(skip_notice(what, str(reason)))


def skip_notice(what: str, reason: str) -> str:
    """What the build says of a removal that it left out."""
    return f"O motor de dados fica maior, com {what}, porque neste Pyodide {reason}"


def _exported_functions(wasm: bytes) -> set[int]:
    exports = Reader(dict(read_sections(wasm))[Section.EXPORT]).items(read_export)
    return {export.target for export in exports if export.kind == Kind.FUNCTION}


def _live_functions(
    program: Program, entries: set[int], dead_slots: set[int], stretches: list[Stretch]
) -> tuple[set[int], list[Stretch]]:
    """The functions that can still run, and those of the stretches that can go.

    A call into a stretch shows that a kept file lies inside it, whose slots it would take along.
    """
    dead = dead_slots | private_slots(program, stretches)
    pointed_to = {function for slot, function in program.slots.items() if slot not in dead}
    live = program.reached_from(entries | pointed_to)
    callees = {
        callee
        for caller in live.difference(*(stretch.functions for stretch in stretches))
        for callee in program.functions[caller].callees
        if not is_stub(program, callee)
    }
    uncalled = [stretch for stretch in stretches if callees.isdisjoint(stretch.functions)]
    if uncalled == stretches:
        return live, stretches
    return _live_functions(program, entries, dead_slots, uncalled)
