"""Clocks, and how they race, pull back and unlock one another."""

from dataclasses import replace
from typing import Annotated, Literal

from rollerlib.core.codec import Between, Id, Name
from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import Refused

Size = Literal[4, 6, 8]
Kind = Literal["comum", "oponente", "cabo-de-guerra"]

SIZES: tuple[Size, ...] = (4, 6, 8)


@frozen
class Clock:
    """`rival` is the clock that it races, and `after` the one that unlocks it; 0 is none.

    `moment` orders the changes to clocks, so that a race knows who finished first.
    """

    id: Id
    name: Name
    size: Size
    filled: Annotated[int, Between(0, 8)] = 0
    kind: Kind = "comum"
    rival: Id = 0
    after: Id = 0
    moment: Id = 0
    archived: bool = False

    def __post_init__(self) -> None:
        if self.filled > self.size:
            raise Refused(f"Não cabem {self.filled} marcas em {self.size} segmentos.")

    @property
    def full(self) -> bool:
        """Whether every segment is marked."""
        return self.filled == self.size

    def __str__(self) -> str:
        """As in "Alarme 1/6"."""
        return f"{self.name} {self.filled}/{self.size}"


Board = tuple[Clock, ...]


def find(board: Board, clock_id: int) -> Clock | None:
    """The clock with an id, if it is still there."""
    return next((clock for clock in board if clock.id == clock_id), None)


def put(board: Board, *changed: Clock) -> Board:
    """The board with newer versions of some of its clocks."""
    return tuple(find(changed, clock.id) or clock for clock in board)


def lock_of(board: Board, clock: Clock) -> Clock | None:
    """The clock that must fill before this one can."""
    key = find(board, clock.after)
    return key if key and not key.full and not key.archived else None


def tick(board: Board, clock: Clock, marks: int, moment: int) -> tuple[Clock, int]:
    """Fill, or empty if negative. Gives the clock, and the marks that did not fit and are lost."""
    if marks > 0 and (lock := lock_of(board, clock)):
        raise Refused(f"{clock.name} só avança depois de {lock.name} encher.")
    filled = max(0, min(clock.size, clock.filled + marks))
    ticked = clock if filled == clock.filled else replace(clock, filled=filled, moment=moment)
    return ticked, abs(clock.filled + marks - filled)


def consequence_marks(clock: Clock, points: int) -> int:
    """In a tug of war, effects fill and consequences empty."""
    return -points if clock.kind == "cabo-de-guerra" else points


def race(board: Board, one: Clock, other: Clock | None) -> Board:
    """Make two clocks rivals, or end a clock's race. A clock runs one race at a time."""
    pair = {one.id: other.id, other.id: one.id} if other else {one.id: 0}
    if other and other.id == one.id:
        raise Refused("Um relógio não corre contra si mesmo.")
    return tuple(
        replace(clock, rival=pair.get(clock.id, 0 if clock.rival in pair else clock.rival))
        for clock in board
    )


def waits_for(board: Board, clock: Clock, other: Clock) -> bool:
    """Whether `other` is the clock itself, or somewhere before it in a chain."""
    link: Clock | None = clock
    for _ in board:
        if link is None or link.id == other.id:
            break
        link = find(board, link.after)
    return link is not None and link.id == other.id


def chain(board: Board, first: Clock, second: Clock) -> Board:
    """Make filling one clock unlock another."""
    if waits_for(board, first, second):
        raise Refused(f"{first.name} já depende de {second.name}: nenhum dos dois andaria.")
    return put(board, replace(second, after=first.id))


def remove(board: Board, gone: Clock) -> Board:
    """Delete a clock and its links."""
    return tuple(
        replace(clock, after=0) if clock.after == gone.id else clock
        for clock in race(board, gone, None)
        if clock.id != gone.id
    )


def standing(board: Board, clock: Clock) -> str:
    """A few words on where the clock stands, or nothing."""
    if lock := lock_of(board, clock):
        return f"Depois de {lock.name}"
    if rival := find(board, clock.rival):
        return _race_standing(clock, rival)
    if clock.kind == "oponente":
        return "Derrotado" if clock.full else "Oponente"
    return (
        "Completo" if clock.full else ("Cabo de guerra" if clock.kind == "cabo-de-guerra" else "")
    )


def _race_standing(clock: Clock, rival: Clock) -> str:
    if not clock.full and not rival.full:
        return f"Contra {rival.name}"
    if clock.full and rival.full and clock.moment == rival.moment:
        return "Empate: o mestre decide"
    won = clock.full and (not rival.full or clock.moment < rival.moment)
    return "Venceu a corrida" if won else "Perdeu a corrida"
