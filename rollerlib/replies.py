"""Reply tables: the engine's answers to a simple chip, worked out when the site is built.

The page draws the faces and looks the reply up, so a first tap need not wait for the engine.
"""

from itertools import combinations_with_replacement, product
from math import comb, prod
from typing import Any

from rollerlib import language
from rollerlib.campaign import games, roll_views, rolling
from rollerlib.campaign.commands import Turn
from rollerlib.campaign.early import tables_allowed
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.core.jsonable import jsonable
from rollerlib.core.play import Paused, Play
from rollerlib.core.roll import Roll
from rollerlib.core.table import Die
from rollerlib.outline.language import Pool
from rollerlib.plain.expression import handfuls
from rollerlib.plain.lookup import Lookup
from rollerlib.plain.roll import Plain

Json = dict[str, Any]
Faces = tuple[int, ...]

MOST_ROWS = 500
# A die that explodes is followed until its run is rarer than one in this many.
RAREST = 200

_NEW = Campaign()
_KINDS = tables_allowed(_NEW)


def table_for(text: str, lookup: Lookup | None = None) -> Json | None:
    """The table of a text, if it is simple enough. `lookup` is an author's table to read it on.

    It has the `kind` that a campaign must allow, the `form`, and the texts that the form `leads`
    to. One that lacks nothing also has `dice`, the sides to draw first. If they are `sorted`, order
    means nothing and only descending runs are listed. `more` maps a run of faces to the sides of
    the next one, and `rows` maps a whole run to its result. A run in neither needs the engine.
    """
    roll, draft = language.parse(text), Draft(text, table=lookup)
    kind = roll.RULE + "?" * bool(roll.missing())
    if kind not in _KINDS or (isinstance(roll, Pool) and (roll.bravura or roll.ajuda)):
        return None
    form = roll_views.form_view(games.bind(_NEW, draft))
    drafts = [form["ready"], *(each["roll"] for each in (form["ask"] or {}).get("actions", ()))]
    table: Json = {
        "kind": kind,
        "form": form,
        "leads": [each["text"] for each in drafts if each],
    }
    if roll.missing():
        return table
    dice, unordered = _first_dice(roll)
    count = comb(len(dice) + dice[0] - 1, len(dice)) if unordered else prod(dice)
    if count > MOST_ROWS:
        return None
    runs = (
        combinations_with_replacement(range(dice[0], 0, -1), len(dice))
        if unordered
        else product(*(range(1, sides + 1) for sides in dice))
    )
    table |= {"dice": list(dice), "sorted": unordered, "more": {}, "rows": {}}
    for faces in runs:
        _fill(table, draft, roll, faces, dice)
    return table if len(table["rows"]) <= MOST_ROWS else None


def _need(roll: Roll[Any], faces: Faces) -> Paused | None:
    try:
        roll.play(Play(faces))
    except Paused as pause:
        return pause
    return None


def _first_dice(roll: Roll[Any]) -> tuple[Faces, bool]:
    """The dice that are rolled when none explodes, and whether they are one plain handful."""
    dice: Faces = ()
    while len(dice) <= MOST_ROWS and (pause := _need(roll, (1,) * len(dice))):
        dice += (pause.need.sides,) if isinstance(pause.need, Die) else ()
    if isinstance(roll, Plain):
        first, *others = handfuls(roll.expression)
        return dice, not (others or first.explodes or roll.repeats > 1)
    return dice, isinstance(roll, Pool)


def _fill(table: Json, draft: Draft, roll: Roll[Any], faces: Faces, dice: Faces) -> None:
    key, pause = ",".join(map(str, faces)), _need(roll, faces)
    if pause is None:
        table["rows"][key] = _row(draft, tuple(zip(dice, faces, strict=True)))
    elif isinstance(pause.need, Die) and prod(dice) <= RAREST:
        sides = table["more"][key] = pause.need.sides
        for face in range(1, sides + 1):
            _fill(table, draft, roll, (*faces, face), (*dice, sides))


def _no_more_dice(_sides: int) -> int:
    raise AssertionError("A row's faces are the whole roll.")


def _row(draft: Draft, drawn: tuple[tuple[int, int], ...]) -> Json:
    """A result as the sheet shows it, and the kinds of table that it `spoils` for the next roll."""
    after = rolling.roll.run(Turn(_NEW.next_id, _no_more_dice, drawn), _NEW, draft)
    last = after.last
    assert last is not None
    row: Json = {
        name: value for name, value in jsonable(last).items() if name not in {"id", "draft", "tape"}
    }
    allowed = tables_allowed(after)
    return row | {
        "summary": rolling.summary(last),
        "spoils": [k for k in _KINDS if k not in allowed],
    }
