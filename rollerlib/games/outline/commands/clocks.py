"""The commands on the board of clocks. Whatever they say of a secret clock is private."""

from dataclasses import replace
from typing import Annotated

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.names import check_limit, free_name, required_name
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Between, Id, Name
from rollerlib.core.refusal import Refused
from rollerlib.core.words import dotted, one_line, plural
from rollerlib.games.outline.rules import clocks
from rollerlib.games.outline.rules.clocks import Clock, Kind, Purpose, Size
from rollerlib.games.outline.state import (
    MAX_CLOCKS,
    board_of,
    clock_of,
    is_secret,
    next_moment,
    outline_of,
    seat_of,
    with_board,
    with_outline,
    with_outline_seat,
)

Marks = Annotated[int, Between(-100, 100)]

KIND_NAMES: dict[Kind, str] = {
    "comum": "Comum",
    "oponente": "Oponente",
    "cabo-de-guerra": "Cabo de guerra",
}
PURPOSE_NAMES: dict[Purpose, str] = {
    "progresso": "Progresso",
    "perigo": "Perigo",
    "faccao": "Facção",
    "": "Sem tipo",
}


def _with_clock(state: Campaign, clock: Clock) -> Campaign:
    return with_board(state, clocks.put(board_of(state), clock))


def mark(
    context: Context, state: Campaign, clock: Clock, marks: int, moment: int, cause: str = ""
) -> Campaign:
    """Tick a clock, with a line in the history that says what changed."""
    if clock.archived:
        raise Refused(f"{clock.name} está nos arquivados. Devolva-o à mesa antes de marcar.")
    clock, lost = clocks.tick(board_of(state), clock, marks, moment)
    return _record(context, state, clock, cause, lost)


def _record(
    context: Context, state: Campaign, clock: Clock, cause: str = "", lost: int = 0
) -> Campaign:
    """Save a changed clock. If it is full, its line in the history says so, and what it unlocks."""
    before = board_of(state)
    after = clocks.put(before, clock)
    secret = is_secret(state, clock)
    freed = [
        each for each in after if clocks.lock_of(before, each) and not clocks.lock_of(after, each)
    ]
    line = dotted(
        cause,
        str(clock),
        clocks.standing(after, clock) if clock.full else "",
        *(f"libera {each.name}" for each in freed if is_secret(state, each) == secret),
        f"{plural(lost, 'ponto')} de sobra" if lost else "",
    )
    context.log(line, private=secret, kind="routine")
    for each in freed:
        if is_secret(state, each) != secret:
            context.log(f"{clock.name} libera {each.name}", private=True)
    return with_board(state, after)


@command("outline.add_clock")
def add(
    context: Context,
    state: Campaign,
    size: Size,
    value: Name,
    filled: Annotated[int, Between(0, 8)] = 0,
    secret: bool = False,
    purpose: Purpose = "",
) -> Campaign:
    """Put a new clock on the board, in everybody's sight or only in the GM's."""
    board = seat_of(state).secret_clocks if secret else outline_of(state).clocks
    check_limit(len(board) + 1, MAX_CLOCKS, "relógios")
    stem = "Relógio secreto" if secret else "Relógio"
    name = one_line(value) or free_name(stem, (clock.name for clock in board))
    clock = Clock(context.new_id(), name, size, filled, moment=next_moment(state), purpose=purpose)
    if secret:
        context.log(f"Em segredo: {clock}", private=True)
        return with_outline_seat(state, secret_clocks=(*board, clock))
    context.log(f"Na mesa: {clock}")
    return with_outline(state, clocks=(*board, clock))


@command("outline.tick_clock")
def tick(context: Context, state: Campaign, clock: Id, by: Marks) -> Campaign:
    """Fill or empty a clock by hand."""
    return mark(context, state, clock_of(state, clock), by, next_moment(state))


@command("outline.fill_clock")
def fill_to(context: Context, state: Campaign, clock: Id, value: Marks) -> Campaign:
    """Fill or empty a clock up to a segment."""
    return tick.run(context, state, clock, value - clock_of(state, clock).filled)


@command("outline.rename_clock")
def rename(context: Context, state: Campaign, clock: Id, value: Name) -> Campaign:
    """Change a clock's name."""
    old = clock_of(state, clock)
    context.set_undo_label("Nome do relógio", private=is_secret(state, old))
    return _with_clock(state, replace(old, name=required_name(value)))


@command("outline.resize_clock")
def resize(context: Context, state: Campaign, clock: Id, size: Size) -> Campaign:
    """Change how many segments a clock has. One that shrinks to its marks fills at that moment."""
    old = clock_of(state, clock)
    new = replace(old, size=size, filled=min(old.filled, size))
    if new.full and not old.full:
        new = replace(new, moment=next_moment(state))
    return _record(context, state, new)


@command("outline.set_clock_purpose")
def set_purpose(context: Context, state: Campaign, clock: Id, purpose: Purpose) -> Campaign:
    """Change what a clock counts."""
    new = replace(clock_of(state, clock), purpose=purpose)
    context.log(dotted(str(new), PURPOSE_NAMES[purpose]), private=is_secret(state, new))
    return _with_clock(state, new)


@command("outline.set_clock_kind")
def set_kind(context: Context, state: Campaign, clock: Id, kind: Kind) -> Campaign:
    """Change a clock's kind."""
    new = replace(clock_of(state, clock), kind=kind)
    context.log(dotted(str(new), KIND_NAMES[kind]), private=is_secret(state, new))
    return _with_clock(state, new)


@command("outline.race_clocks")
def race(context: Context, state: Campaign, clock: Id, rival: Id) -> Campaign:
    """Start a race between two public clocks, or between two secret ones."""
    one, other = clock_of(state, clock), clock_of(state, rival)
    if is_secret(state, one) != is_secret(state, other):
        raise Refused("Um relógio secreto só corre contra outro secreto.")
    context.log(f"{one.name} corre contra {other.name}", private=is_secret(state, one))
    return with_board(state, clocks.race(board_of(state), one, other))


@command("outline.end_race")
def end_race(context: Context, state: Campaign, clock: Id, rival: Id) -> Campaign:
    """End the race between two clocks."""
    one = clock_of(state, clock)
    if one.rival != rival:
        raise Refused("Essa corrida já foi desfeita.")
    context.log(f"{one.name} saiu da corrida", private=is_secret(state, one))
    return with_board(state, clocks.race(board_of(state), one, None))


@command("outline.chain_clocks")
def chain(context: Context, state: Campaign, first: Id, second: Id) -> Campaign:
    """Lock the clock `second` until `first` is full."""
    earlier, locked = clock_of(state, first), clock_of(state, second)
    if is_secret(state, earlier) and not is_secret(state, locked):
        raise Refused("Um relógio secreto só libera outro secreto.")
    context.log(f"{earlier.name} libera {locked.name}", private=is_secret(state, locked))
    return with_board(state, clocks.chain(board_of(state), earlier, locked))


@command("outline.unchain_clocks")
def unchain(context: Context, state: Campaign, first: Id, second: Id) -> Campaign:
    """Unlock the clock `second`, which waits for `first`."""
    locked = clock_of(state, second)
    if locked.after != first:
        raise Refused(f"{locked.name} já não depende desse relógio.")
    context.log(
        f"{locked.name} não depende mais de outro relógio", private=is_secret(state, locked)
    )
    return _with_clock(state, replace(locked, after=0))


def neighbour(state: Campaign, clock: Clock, *, later: bool) -> Clock | None:
    """The clock in sight just before or after another, among the public or the secret ones."""
    board = seat_of(state).secret_clocks if is_secret(state, clock) else outline_of(state).clocks
    at = board.index(clock)
    beyond = board[at + 1 :] if later else reversed(board[:at])
    return next((each for each in beyond if not each.archived), None)


@command("outline.move_clock")
def move(context: Context, state: Campaign, clock: Id, past: Id, later: bool) -> Campaign:
    """Swap a clock with the clock `past`, which must still be the next or the previous one."""
    mover = clock_of(state, clock)
    other = neighbour(state, mover, later=later)
    if other is None or other.id != past:
        raise Refused("A ordem dos relógios já mudou.")
    traded = {mover.id: other, other.id: mover}
    context.set_undo_label("Ordem dos relógios", private=is_secret(state, mover))
    return with_board(state, tuple(traded.get(each.id, each) for each in board_of(state)))


@command("outline.archive_clock")
def archive(context: Context, state: Campaign, clock: Id, archived: bool) -> Campaign:
    """Archive a clock, or bring it back to the board."""
    changed = replace(clock_of(state, clock), archived=archived)
    what = "Arquivado" if archived else "De volta à mesa"
    context.log(f"{what}: {changed}", private=is_secret(state, changed))
    return _with_clock(state, changed)


@command("outline.delete_clock")
def delete(context: Context, state: Campaign, clock: Id, archived: bool) -> Campaign:
    """Remove a clock. `archived` says whether the button was in the archive."""
    gone = clock_of(state, clock)
    if archived and not gone.archived:
        raise Refused(f"{gone.name} voltou à mesa. Para apagá-lo, toque no nome dele.")
    context.log(f"Relógio apagado: {gone}", private=is_secret(state, gone))
    return with_board(state, clocks.remove(board_of(state), gone))
