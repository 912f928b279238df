"""Makes a phone's own changes again, on top of a head that does not count them yet."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any, NamedTuple, cast

from rollerlib.campaign import formats
from rollerlib.campaign.apply import apply
from rollerlib.campaign.commands import Context
from rollerlib.campaign.game import Games
from rollerlib.campaign.line_marks import mark_lines
from rollerlib.campaign.live import outbox
from rollerlib.campaign.live.hearing import NOT_STANDING
from rollerlib.campaign.seats.characters import caught_up
from rollerlib.campaign.state import Campaign
from rollerlib.core.play import Draw
from rollerlib.core.refusal import Refused
from rollerlib.protocol import HistoryLine, Outgoing

_UNDO_CAME_LATE = "Alguém mexeu na mesa antes, e só dá para desfazer a última mudança."
_DISCARDED = "Você descartou essa mudança."


class Redone(NamedTuple):
    """The campaign after some changes, each change as it now stands, and why any did not."""

    state: Campaign
    changes: list[Outgoing]
    refusals: list[str]


def redo_all(
    games: Games,
    draw: Draw,
    table: Campaign,
    state: Campaign,
    changes: list[Outgoing],
    discarded: Collection[int],
) -> Redone:
    """Make changes again on a table, starting from the seat that the first of them began with.

    `state` is the phone's campaign as it stands. A change that is refused stays refused for ever,
    so that its author is told once, and the seat never gets what the table lacks.
    """
    seat = changes[0]["redo"]["seat"] if changes else outbox.seat_save(state)
    state = caught_up(games, replace(_seated(games, table, seat), catalog=state.catalog))
    redone, refusals = [], []
    for change in changes:
        try:
            if change["count"] in discarded:
                raise Refused(_DISCARDED)
            state, again = _redo(games, draw, state, change)
        except Refused as refusal:
            again = _refused(state, change)
            if change["count"] not in discarded:
                refusals.append(f"{change['label']}: {refusal.message}")
        redone.append(again)
    return Redone(state, redone, refusals)


def _redo(games: Games, draw: Draw, state: Campaign, change: Outgoing) -> tuple[Campaign, Outgoing]:
    redo = change["redo"]
    from_this_seat: Outgoing = {**change, "redo": {**redo, "seat": outbox.seat_save(state)}}
    if "restores" in redo:
        if outbox.table_fingerprint(state) != redo["over"]:
            raise Refused(_UNDO_CAME_LATE)
        return replace(formats.load(games, redo["restores"]), catalog=state.catalog), from_this_seat
    if "command" not in redo:
        return state, from_this_seat
    context = Context(games, redo["first_id"], draw, map(tuple, redo["faces"]))
    after, _ = apply(context, state, redo["command"])
    redoable = outbox.redoable_command(context, redo["command"], state, after)
    # A change that was once shared keeps its count in `seen`, even if it now does nothing.
    return after, {
        **change,
        "is_shared": change["is_shared"] or redoable["is_shared"],
        "redo": {**from_this_seat["redo"], **redoable["redo"], "faces": _faces(redo, context)},
        "lines": _lines(context, change, state, after),
    }


def _faces(redo: dict[str, Any], context: Context) -> list[list[int]]:
    """All the faces that a change has ever drawn. This run may have needed fewer, or more."""
    drawn = [list(die) for die in context.drawn]
    unused: list[list[int]] = redo["faces"][len(drawn) :]
    return drawn + unused


def _lines(
    context: Context, change: Outgoing, before: Campaign, after: Campaign
) -> list[HistoryLine]:
    """The lines that a command wrote this time, with the time and the undo step of the first."""
    marks = mark_lines(context, change["redo"]["command"]["do"], before, after)
    step = next((each["change"] for each in change["lines"] if "change" in each), "")
    lines = []
    for place, (text, mark) in enumerate(zip(context.lines, marks, strict=True)):
        line = cast("HistoryLine", {"at": change["at"], "text": text, **mark})
        if step:
            line["change"] = step
        if place in context.private_lines:
            line["private"] = True
        lines.append(line)
    return lines


def _refused(state: Campaign, change: Outgoing) -> Outgoing:
    """A change that no longer does anything, and whose line takes back what it first told.

    The reason stays on this phone, since it may name a secret.
    """
    lines: list[HistoryLine] = []
    public = [line for line in change["lines"] if not line.get("private")]
    if first := next(iter(public or change["lines"]), None):
        line: HistoryLine = {"at": change["at"], "text": f"{NOT_STANDING}: {first['text']}"}
        if undone := first.get("change") or first.get("redoes"):
            line["undoes"] = undone
        elif "undoes" in first:
            line["redoes"] = first["undoes"]
        if not public:
            line["private"] = True
        lines.append(line)
    return {**change, "redo": {"seat": outbox.seat_save(state)}, "lines": lines}


def _seated(games: Games, table: Campaign, seat_save: dict[str, Any]) -> Campaign:
    """A table under a seat. A secret that another phone has put on the table leaves the seat."""
    on_table = set(_ids_in(formats.dump(table)))
    seat = formats.load(games, _without(seat_save, on_table)).seat
    return replace(table, seat=seat)


def _ids_in(value: object) -> Iterator[int]:
    if isinstance(value, dict):
        if value.get("id"):
            yield value["id"]
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from _ids_in(each)


def _without(value: Any, ids: set[int]) -> Any:
    """A JSON value without those items of its lists, at any depth, that have one of some ids."""
    if isinstance(value, dict):
        return {name: _without(each, ids) for name, each in value.items()}
    if isinstance(value, list):
        kept = (each for each in value if not (isinstance(each, dict) and each.get("id") in ids))
        return [_without(each, ids) for each in kept]
    return value
