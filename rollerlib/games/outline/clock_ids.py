"""Gives clocks the ids of another campaign, and drops their ties to whatever stayed behind."""

from dataclasses import replace

from rollerlib.campaign.sharing.merging import IdMap, tidy
from rollerlib.core.codec import MAX_ID
from rollerlib.games.outline.rules.clocks import Board


def remap_board(board: Board, ids: IdMap, now: int = 0) -> Board:
    """Give clocks new ids, and moments from `now` on. A race still knows who finished first."""
    rivals = {clock.id: clock.rival for clock in board}
    racing = {one for one, other in rivals.items() if one != other and rivals.get(other) == one}
    finishes = sorted({clock.moment for clock in board if clock.id in racing and clock.full})
    moments = {moment: min(MAX_ID, now + at) for at, moment in enumerate(finishes)}
    remapped = tuple(
        replace(
            clock,
            id=ids[clock.id],
            name=tidy(clock.name),
            rival=ids[clock.rival] if clock.id in racing else 0,
            after=ids.get(clock.after, 0),
            moment=moments.get(clock.moment, now),
            archived=False,
        )
        for clock in board
    )
    return _without_loops(remapped)


def _without_loops(board: Board) -> Board:
    """Break each circle of clocks that wait for one another, since none of them could ever fill."""
    waits_for = {clock.id: clock.after for clock in board}
    for clock in board:
        if _is_in_a_loop(waits_for, clock.id):
            waits_for[clock.id] = 0
    return tuple(replace(clock, after=waits_for[clock.id]) for clock in board)


def _is_in_a_loop(waits_for: IdMap, start: int) -> bool:
    at = start
    for _ in waits_for:
        at = waits_for.get(at, 0)
        if at == start:
            return True
    return False
