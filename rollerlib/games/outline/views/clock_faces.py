"""The faces of the clocks: those that the Mesa marks, and those that are only shown."""

from functools import lru_cache
from typing import NamedTuple

from rollerlib import protocol
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import action, group, without_empty
from rollerlib.core.frozen import frozen
from rollerlib.core.words import dotted, listed
from rollerlib.games.outline.commands import clocks as commands
from rollerlib.games.outline.commands.clocks import PURPOSE_NAMES
from rollerlib.games.outline.rules import clocks
from rollerlib.games.outline.rules.clocks import Board, Clock, Purpose
from rollerlib.games.outline.state import MAX_CLOCKS, board_of, is_secret
from rollerlib.protocol import Colour, Group, Icon


@frozen
class Look:
    """The word, the colour and the icon that tell a clock's purpose."""

    name: str
    colour: Colour
    icon: Icon | None


class _Standing(NamedTuple):
    """All that a clock's face takes from the other clocks."""

    caption: str
    is_locked: bool
    note: str


LOOKS: dict[Purpose, Look] = {
    "progresso": Look(PURPOSE_NAMES["progresso"], "teal", "up"),
    "perigo": Look(PURPOSE_NAMES["perigo"], "red", "warn"),
    "faccao": Look(PURPOSE_NAMES["faccao"], "plum", "flag"),
    "": Look("", "blue", None),
}


def faces(state: Campaign) -> Group | None:
    """The clocks in sight, with their buttons: the public ones, then the secret ones."""
    board = board_of(state)
    in_sight = (
        _face(clock, _standing(board, clock), is_secret(state, clock))
        for clock in board
        if not clock.archived
    )
    return group("", *in_sight, layout="board")


def still_faces(board: Board) -> Group | None:
    """A board's clocks in sight, with no button, and no word of a clock outside that board."""
    in_sight = (
        _still_face(clock, _standing(board, clock)) for clock in board if not clock.archived
    )
    return group("", *in_sight, layout="board")


def face(state: Campaign, clock: Clock) -> protocol.Clock:
    """A clock that can be marked, and whose name opens its editor."""
    return _face(clock, _standing(board_of(state), clock), is_secret(state, clock)).copy()


def _standing(board: Board, clock: Clock) -> _Standing:
    unlocked = listed(each.name for each in clocks.unlocked_by(board, clock))
    return _Standing(
        caption=clocks.standing(board, clock),
        is_locked=clocks.lock_of(board, clock) is not None,
        note=f"Liberou {unlocked}" if unlocked else "",
    )


# A tap changes one or two faces of a board that may have hundreds.
@lru_cache(maxsize=2 * MAX_CLOCKS)
def _face(clock: Clock, standing: _Standing, is_hidden: bool) -> protocol.Clock:
    block = _still_face(clock, standing)
    secrecy = ""
    if is_hidden:
        block["secret"] = True
        secrecy = "Secreto"
    block["send"] = commands.fill_to(clock.id, 0)
    if clock.filled:
        block["less"] = action("−", commands.tick(clock.id, -1))
    if not clock.full and not block["locked"]:
        block["more"] = action("+", commands.tick(clock.id, 1))
    said = (block.get("kind", ""), secrecy, block["caption"], block.get("note", ""))
    block["edit"] = action(
        clock.name, panel=f"outline.relogio:{clock.id}", name=dotted(f"Editar {clock.name}", *said)
    )
    return block


def _still_face(clock: Clock, standing: _Standing) -> protocol.Clock:
    look = LOOKS[clock.purpose]
    block = protocol.Clock(
        type="clock",
        key=clock.id,
        name=clock.name,
        size=clock.size,
        filled=clock.filled,
        caption=standing.caption,
        locked=standing.is_locked,
        kind=look.name,
        colour=look.colour,
        icon=look.icon,
        note=standing.note,
    )
    return without_empty(protocol.Clock, block)
