"""A phone keeps each of its changes, so that it can make them again on a newer head."""

from dataclasses import replace
from typing import Any

from rollerlib.campaign import formats
from rollerlib.campaign.commands import Context
from rollerlib.campaign.expecting import fingerprint
from rollerlib.campaign.game import Games
from rollerlib.campaign.live.head import table_json
from rollerlib.campaign.migrations import FORMAT
from rollerlib.campaign.state import Campaign
from rollerlib.core.jsonable import jsonable, jsonable_without_defaults
from rollerlib.core.refusal import Refused
from rollerlib.protocol import Command, Redoable

_MOVES_A_SECRET = (
    "Na mesa ao vivo, desfazer não esconde nem revela nada. Use o botão que esconde ou revela."
)


def has_same_table(one: Campaign, other: Campaign) -> bool:
    """Whether two campaigns differ in nothing but their seats."""
    return replace(one, seat=other.seat) == other


def table_fingerprint(state: Campaign) -> int:
    """A number that changes whenever the shared part does."""
    return fingerprint(table_json(state))


def redoable_command(
    context: Context, command: Command, before: Campaign, after: Campaign
) -> Redoable:
    """A command that has just run, with its faces and its ids."""
    has_public_lines = len(context.lines) > len(context.private_lines)
    redo = {"command": command, "faces": jsonable(context.drawn), "first_id": context.first_id}
    return _redoable(redo, before, after, has_public_lines=has_public_lines)


def redoable_undo(games: Games, before: Campaign, after: Campaign, *, is_private: bool) -> Redoable:
    """An undo or a redo, which leads to a whole campaign. It may not change what is secret."""
    hidden = set(games.table_ids(before)) & set(games.seat_ids(after))
    revealed = set(games.seat_ids(before)) & set(games.table_ids(after))
    if hidden or revealed:
        raise Refused(_MOVES_A_SECRET)
    redo = {"restores": formats.dump(after), "over": table_fingerprint(before)}
    return _redoable(redo, before, after, has_public_lines=not is_private)


def seat_save(state: Campaign) -> dict[str, Any]:
    """A save that holds only the seat, so that a later release can migrate it."""
    seat = jsonable_without_defaults(state.seat)
    return {"app": formats.APP, "format": FORMAT, "campaign": {"seat": seat}}


def _redoable(
    redo: dict[str, Any], before: Campaign, after: Campaign, *, has_public_lines: bool
) -> Redoable:
    """A shared change keeps the seat that it began with, since a redo may start from it."""
    changes_table = not has_same_table(before, after)
    if not changes_table and not has_public_lines:
        return {"is_shared": False, "redo": redo}
    return {
        "is_shared": True,
        "redo": {**redo, "seat": seat_save(before), "changes_table": changes_table},
    }
