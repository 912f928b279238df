"""The commands on free play's clocks and notes."""

from dataclasses import replace
from typing import Annotated

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.names import check_limit, free_name, required_name
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.typed_notes import with_others_lines
from rollerlib.core.clocks import MAX_CLOCK_SIZE, MIN_CLOCK_SIZE
from rollerlib.core.codec import Between, Id, Name, Notes
from rollerlib.core.words import dotted, one_line
from rollerlib.games.livre.rules import Clock, Marks, Size
from rollerlib.games.livre.state import MAX_CLOCKS, FreeSeat, FreeState, clock_of, with_clock

Difference = Annotated[int, Between(-MAX_CLOCK_SIZE, MAX_CLOCK_SIZE)]


@command("livre.add_clock")
def add_clock(
    context: Context, state: Campaign, size: Size, value: Name, filled: Marks = 0
) -> Campaign:
    """Put a new clock on the Mesa."""
    clocks = state.part(FreeState).clocks
    check_limit(len(clocks) + 1, MAX_CLOCKS, "relógios")
    name = one_line(value) or free_name("Relógio", (clock.name for clock in clocks))
    clock = Clock(context.new_id(), name, size, filled)
    context.log(f"Na mesa: {clock}")
    return with_clock(state, clock)


@command("livre.tick_clock")
def tick_clock(context: Context, state: Campaign, clock: Id, by: Difference) -> Campaign:
    """Add marks to a clock, or take some off."""
    old = clock_of(state, clock)
    return _record(context, state, replace(old, filled=max(0, min(old.size, old.filled + by))))


@command("livre.fill_clock")
def fill_clock(context: Context, state: Campaign, clock: Id, value: Marks) -> Campaign:
    """Fill or empty a clock up to a segment."""
    return tick_clock.run(context, state, clock, value - clock_of(state, clock).filled)


@command("livre.resize_clock")
def resize_clock(context: Context, state: Campaign, clock: Id, by: Difference) -> Campaign:
    """Give a clock more or fewer segments."""
    old = clock_of(state, clock)
    size = max(MIN_CLOCK_SIZE, min(MAX_CLOCK_SIZE, old.size + by))
    return _record(context, state, replace(old, size=size, filled=min(old.filled, size)))


@command("livre.rename_clock")
def rename_clock(context: Context, state: Campaign, clock: Id, value: Name) -> Campaign:
    """Change a clock's name."""
    context.set_undo_label("Nome do relógio")
    return with_clock(state, replace(clock_of(state, clock), name=required_name(value)))


@command("livre.delete_clock")
def delete_clock(context: Context, state: Campaign, clock: Id) -> Campaign:
    """Take a clock off the Mesa."""
    gone, table = clock_of(state, clock), state.part(FreeState)
    context.log(f"Relógio apagado: {gone}")
    return state.with_part(replace(table, clocks=tuple(c for c in table.clocks if c != gone)))


@command("livre.write_notes")
def write_notes(
    context: Context, state: Campaign, value: Notes, typed_over: Notes | None = None
) -> Campaign:
    """Change the notes that the whole table reads."""
    context.set_undo_label("Anotações")
    table = state.part(FreeState)
    return state.with_part(replace(table, notes=with_others_lines(value, typed_over, table.notes)))


@command("livre.write_notebook")
def write_notebook(
    context: Context, state: Campaign, value: Notes, typed_over: Notes | None = None
) -> Campaign:
    """Change the notes that stay on this device."""
    context.set_undo_label("Caderno particular", private=True)
    notebook = with_others_lines(value, typed_over, state.seat_part(FreeSeat).notebook)
    return state.with_seat_part(FreeSeat(notebook=notebook))


def _record(context: Context, state: Campaign, clock: Clock) -> Campaign:
    context.log(dotted(str(clock), "Completo" if clock.full else ""), kind="routine")
    return with_clock(state, clock)
