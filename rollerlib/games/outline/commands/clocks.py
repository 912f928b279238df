"""The commands on the board of clocks."""

from dataclasses import replace
from typing import Annotated

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.names import check_limit, free_name, required_name
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Between, Id, Name
from rollerlib.core.words import dotted, one_line, plural
from rollerlib.games.outline.rules import clocks
from rollerlib.games.outline.rules.clocks import Clock, Kind, Size
from rollerlib.games.outline.state import MAX_CLOCKS, outline_of, with_outline

Marks = Annotated[int, Between(-100, 100)]

KIND_NAMES: dict[Kind, str] = {
    "comum": "Comum",
    "oponente": "Oponente",
    "cabo-de-guerra": "Cabo de guerra",
}


def _with_clock(state: Campaign, clock: Clock) -> Campaign:
    return with_outline(state, clocks=clocks.put(outline_of(state).clocks, clock))


def mark(state: Campaign, clock_id: int, marks: int, moment: int) -> tuple[Campaign, str]:
    """Tick a clock. Returns the new campaign, and a line for the history that says what changed."""
    before = outline_of(state).clocks
    clock, lost = clocks.tick(before, outline_of(state).clock(clock_id), marks, moment)
    state = _with_clock(state, clock)
    after = outline_of(state).clocks
    freed = (
        f"libera {each.name}"
        for each in after
        if clocks.lock_of(before, each) and not clocks.lock_of(after, each)
    )
    return state, dotted(
        str(clock),
        clocks.standing(after, clock) if clock.full else "",
        *freed,
        f"{plural(lost, 'ponto')} de sobra" if lost else "",
    )


@command("outline.add_clock")
def add(
    context: Context,
    state: Campaign,
    size: Size,
    value: Name,
    filled: Annotated[int, Between(0, 8)] = 0,
) -> Campaign:
    """Put a new clock on the board."""
    board = outline_of(state).clocks
    check_limit(len(board) + 1, MAX_CLOCKS, "relógios")
    name = one_line(value) or free_name("Relógio", (clock.name for clock in board))
    clock = Clock(context.new_id(), name, size, filled)
    context.log(f"Na mesa: {clock}")
    return with_outline(state, clocks=(*board, clock))


@command("outline.tick_clock")
def tick(context: Context, state: Campaign, clock: Id, by: Marks) -> Campaign:
    """Fill or empty a clock by hand."""
    state, line = mark(state, clock, by, context.new_id())
    context.log(line)
    return state


@command("outline.fill_clock")
def fill_to(context: Context, state: Campaign, clock: Id, value: Marks) -> Campaign:
    """Fill or empty a clock up to a segment."""
    return tick.run(context, state, clock, value - outline_of(state).clock(clock).filled)


@command("outline.rename_clock")
def rename(context: Context, state: Campaign, clock: Id, value: Name) -> Campaign:
    """Change a clock's name."""
    context.set_undo_label("Nome do relógio")
    return _with_clock(state, replace(outline_of(state).clock(clock), name=required_name(value)))


@command("outline.reshape_clock")
def reshape(context: Context, state: Campaign, clock: Id, size: Size, kind: Kind) -> Campaign:
    """Change a clock's size or kind."""
    old = outline_of(state).clock(clock)
    new = replace(old, size=size, kind=kind, filled=min(old.filled, size))
    context.log(dotted(str(new), KIND_NAMES[kind]))
    return _with_clock(state, new)


@command("outline.race_clocks")
def race(context: Context, state: Campaign, clock: Id, rival: Id) -> Campaign:
    """Start a race between two clocks. A `rival` of 0 ends the clock's race."""
    one = outline_of(state).clock(clock)
    other = outline_of(state).clock(rival) if rival else None
    context.log(f"{one.name} corre contra {other.name}" if other else f"{one.name} saiu da corrida")
    return with_outline(state, clocks=clocks.race(outline_of(state).clocks, one, other))


@command("outline.chain_clocks")
def chain(context: Context, state: Campaign, first: Id, second: Id) -> Campaign:
    """Lock the clock `second` until `first` is full. A `first` of 0 unlocks it."""
    locked = outline_of(state).clock(second)
    if not first:
        context.log(f"{locked.name} não depende mais de outro relógio")
        return _with_clock(state, replace(locked, after=0))
    earlier = outline_of(state).clock(first)
    context.log(f"{earlier.name} libera {locked.name}")
    return with_outline(state, clocks=clocks.chain(outline_of(state).clocks, earlier, locked))


@command("outline.move_clock")
def move(context: Context, state: Campaign, clock: Id, later: bool) -> Campaign:
    """Swap a clock with the next or the previous one, among the open or the archived clocks."""
    mover = outline_of(state).clock(clock)
    shown = [each for each in outline_of(state).clocks if each.archived == mover.archived]
    offset = 1 if later else -1
    other = shown[max(0, min(len(shown) - 1, shown.index(mover) + offset))]
    traded = {mover.id: other, other.id: mover}
    context.set_undo_label("Ordem dos relógios")
    return with_outline(
        state, clocks=tuple(traded.get(each.id, each) for each in outline_of(state).clocks)
    )


@command("outline.archive_clock")
def archive(context: Context, state: Campaign, clock: Id, archived: bool) -> Campaign:
    """Archive a clock, or bring it back to the board."""
    changed = replace(outline_of(state).clock(clock), archived=archived)
    context.log(f"{'Arquivado' if archived else 'De volta à mesa'}: {changed}")
    return _with_clock(state, changed)


@command("outline.delete_clock")
def delete(context: Context, state: Campaign, clock: Id) -> Campaign:
    """Remove a clock."""
    gone = outline_of(state).clock(clock)
    context.log(f"Relógio apagado: {gone}")
    return with_outline(state, clocks=clocks.remove(outline_of(state).clocks, gone))
