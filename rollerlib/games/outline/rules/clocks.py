"""Clocks, and how they race, pull back and unlock one another."""

from dataclasses import replace
from typing import Annotated, Literal

from rollerlib.core.clocks import BaseClock
from rollerlib.core.codec import MAX_ID, Between, Id, Labels, Name
from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import Refused

Size = Literal[4, 6, 8]
Kind = Literal["comum", "oponente", "cabo-de-guerra"]
# What a clock counts. One with no purpose may count anything.
Purpose = Literal["", "progresso", "perigo", "faccao"]
# A place in the order of events. A later one is larger.
Moment = Annotated[int, Between(0, MAX_ID)]

SIZES: tuple[Size, ...] = (4, 6, 8)


@frozen
class Clock(BaseClock):
    """A progress clock, with `filled` of its `size` segments marked.

    `rival` is the id of the clock that it races, and `after` of the clock that unlocks it; 0 means
    none. `moment` orders the changes to clocks, so that a race can tell which one filled first.
    """

    id: Id
    name: Name
    size: Size
    filled: Annotated[int, Between(0, 8)] = 0
    kind: Kind = "comum"
    rival: Id = 0
    after: Id = 0
    moment: Moment = 0
    archived: bool = False
    purpose: Purpose = ""

    LABELS = Labels(
        "relógio",
        name="nome",
        size="segmentos",
        filled="marcas",
        kind="uso",
        purpose="tipo",
        rival="corrida",
        after="depois de",
        archived="arquivado",
    )


Board = tuple[Clock, ...]


def find(board: Board, clock_id: int) -> Clock | None:
    """The clock with an id, if it is still there. No clock has the id 0."""
    if not clock_id:
        return None
    return next((clock for clock in board if clock.id == clock_id), None)


def put(board: Board, *changed: Clock) -> Board:
    """The board with newer versions of some of its clocks."""
    return tuple(find(changed, clock.id) or clock for clock in board)


def lock_of(board: Board, clock: Clock) -> Clock | None:
    """The clock that must still fill before `clock` can, or None if `clock` is unlocked."""
    earlier = find(board, clock.after)
    if earlier is None or earlier.full or earlier.archived:
        return None
    return earlier


def takes_results(board: Board, clock: Clock) -> bool:
    """Whether an effect or a consequence may go on a clock. A full tug of war can still empty."""
    if clock.archived or lock_of(board, clock):
        return False
    return not clock.full or clock.kind == "cabo-de-guerra"


def suits_effect(clock: Clock) -> bool:
    """An effect marks progress. A tug of war, and a clock with no purpose, suit anything."""
    return clock.purpose in {"", "progresso"} or clock.kind == "cabo-de-guerra"


def suits_consequence(clock: Clock) -> bool:
    """A consequence marks a danger or a faction's goal, or else empties a tug of war."""
    return clock.purpose in {"", "perigo", "faccao"} or clock.kind == "cabo-de-guerra"


def unlocked_by(board: Board, clock: Clock) -> list[Clock]:
    """The clocks in sight that waited for this one, once it is full."""
    if not clock.full:
        return []
    return [each for each in board if each.after == clock.id and not each.archived]


def tick(board: Board, clock: Clock, marks: int, moment: int) -> tuple[Clock, int]:
    """Fill a clock by `marks`, or empty it if they are negative.

    Returns the new clock, and how many marks did not fit and are lost.
    """
    if marks > 0 and (lock := lock_of(board, clock)):
        raise Refused(f"{clock.name} só avança depois de {lock.name} encher.")
    filled = max(0, min(clock.size, clock.filled + marks))
    ticked = clock if filled == clock.filled else replace(clock, filled=filled, moment=moment)
    return ticked, abs(clock.filled + marks - filled)


def consequence_marks(clock: Clock, points: int) -> int:
    """The marks that a consequence puts on a clock. In a tug of war, it takes them off."""
    return -points if clock.kind == "cabo-de-guerra" else points


def race(board: Board, one: Clock, other: Clock | None) -> Board:
    """Make two clocks rivals, or end a clock's race. A clock runs one race at a time."""
    if other and other.id == one.id:
        raise Refused("Um relógio não corre contra si mesmo.")
    new_rivals = {one.id: other.id, other.id: one.id} if other else {one.id: 0}

    def rival_of(clock: Clock) -> int:
        if clock.id in new_rivals:
            return new_rivals[clock.id]
        if clock.rival in new_rivals:
            return 0
        return clock.rival

    return tuple(replace(clock, rival=rival_of(clock)) for clock in board)


def waits_for(board: Board, clock: Clock, other: Clock) -> bool:
    """Whether `other` is the clock itself, or somewhere before it in a chain."""
    link: Clock | None = clock
    for _ in board:
        if link is None or link.id == other.id:
            break
        link = find(board, link.after)
    return link is not None and link.id == other.id


def chain(board: Board, first: Clock, second: Clock) -> Board:
    """Lock the clock `second` until the clock `first` is full."""
    if waits_for(board, first, second):
        raise Refused(f"{first.name} já depende de {second.name}: nenhum dos dois andaria.")
    return put(board, replace(second, after=first.id))


def remove(board: Board, gone: Clock) -> Board:
    """Delete a clock, end its race, and unlock the clocks that waited for it."""
    return tuple(
        replace(clock, after=0) if clock.after == gone.id else clock
        for clock in race(board, gone, None)
        if clock.id != gone.id
    )


def standing(board: Board, clock: Clock) -> str:
    """A clock's status in a few words, such as "Completo". An ordinary open clock has none."""
    if lock := lock_of(board, clock):
        return f"Depois de {lock.name}"
    if rival := find(board, clock.rival):
        return _race_standing(clock, rival)
    if clock.kind == "oponente":
        return "Derrotado" if clock.full else "Oponente"
    if clock.full:
        return "Completo"
    if clock.kind == "cabo-de-guerra":
        return "Cabo de guerra"
    return ""


def _race_standing(clock: Clock, rival: Clock) -> str:
    if not clock.full and not rival.full:
        return f"Contra {rival.name}"
    if clock.full and rival.full and clock.moment == rival.moment:
        return "Empate: o mestre decide"
    won = clock.full and (not rival.full or clock.moment < rival.moment)
    return "Venceu a corrida" if won else "Perdeu a corrida"
