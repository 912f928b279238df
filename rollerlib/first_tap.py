"""Reply tables: the engine's answers to a simple chip, worked out when the site is built.

The page draws the faces and looks the reply up, so a first tap need not wait for the engine. This
module is not shipped to the browser.
"""

import heapq
import json
from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement, product
from math import comb, prod
from typing import Any

from rollerlib import protocol
from rollerlib.campaign import rolling
from rollerlib.campaign.commands import Context
from rollerlib.campaign.first_tap import allowed_kinds, kind_of
from rollerlib.campaign.state import Draft
from rollerlib.campaign.views.blocks import without_empty
from rollerlib.campaign.views.form import form_view
from rollerlib.campaign.views.result import recorded_outcome
from rollerlib.campaign.views.row_rolls import row_rolls
from rollerlib.core.play import Paused, Play
from rollerlib.core.roll import Roll
from rollerlib.core.table import Die
from rollerlib.games import GAMES
from rollerlib.plain.lookup import Lookup

Faces = tuple[int, ...]
Sides = tuple[int, ...]

MAX_ROWS = 500
# A die that explodes is followed until its run is rarer than one in this many.
RAREST = 200
# The JSON of a table that has only the likeliest rows. It travels as about 7 kB. Past this, a usual
# attack's table would have to double to answer two more taps in a hundred.
MAX_LIKELIEST_BYTES = 200_000

_NEW_CAMPAIGN = GAMES.new_campaign()
_KINDS = allowed_kinds(GAMES, _NEW_CAMPAIGN)


def reply_table(text: str, lookup: Lookup | None = None) -> protocol.ReplyTable | None:
    """The reply table of a text, if the roll is simple enough to have one."""
    roll = GAMES.parse(text)
    kind = kind_of(roll.RULE, asks=bool(roll.missing()))
    game = GAMES.of_rule(roll.RULE)
    if kind not in _KINDS or (game and game.first_tap.needs_engine(roll)):
        return None
    draft = Draft(text, lookup=lookup)
    form = form_view(GAMES, _NEW_CAMPAIGN, GAMES.bind(_NEW_CAMPAIGN, draft))
    replies: protocol.ReplyTable = {
        "kind": kind,
        "form": form,
        "leads": dict.fromkeys(_texts_rolled_by(form), ""),
    }
    if roll.missing():
        return replies
    if game and roll.RULE in game.first_tap.likeliest_only:
        _add_likeliest_runs(replies, draft, roll)
        return replies if replies["rows"] else None
    dice = _first_dice(roll)
    runs = _runs(dice, in_any_order=roll.ignores_order())
    if runs is None:
        return None
    replies["dice"] = list(dice)
    replies["sorted"] = roll.ignores_order()
    replies["more"] = {}
    replies["rows"] = {}
    for faces in runs:
        _add_run(replies, draft, roll, faces, dice)
    return replies if len(replies["rows"]) <= MAX_ROWS else None


def _texts_rolled_by(form: protocol.Form) -> Iterator[str]:
    if form["ready"]:
        yield form["ready"]["text"]
    if form["ask"]:
        yield from (each["roll"]["text"] for each in form["ask"]["actions"] if "roll" in each)


def _pause_after(roll: Roll[Any], faces: Faces) -> Paused | None:
    try:
        roll.play(Play(faces))
    except Paused as pause:
        return pause
    return None


def _first_dice(roll: Roll[Any]) -> Sides:
    """The dice that a roll throws when none is rolled again."""
    dice: list[int] = []
    while len(dice) <= MAX_ROWS:
        pause = _pause_after(roll, (1,) * len(dice))
        if pause is None or not isinstance(pause.need, Die) or pause.replaced:
            break
        dice.append(pause.need.sides)
    return tuple(dice)


def _runs(dice: Sides, *, in_any_order: bool) -> Iterable[Faces] | None:
    """Every way that the dice can fall, or None if there are too many."""
    if not in_any_order:
        if prod(dice) > MAX_ROWS:
            return None
        return product(*(range(1, sides + 1) for sides in dice))
    if comb(len(dice) + dice[0] - 1, len(dice)) > MAX_ROWS:
        return None
    return combinations_with_replacement(range(dice[0], 0, -1), len(dice))


def _add_run(
    replies: protocol.ReplyTable, draft: Draft, roll: Roll[Any], faces: Faces, dice: Sides
) -> None:
    key = _key(faces)
    pause = _pause_after(roll, faces)
    if pause is None:
        replies["rows"][key] = _row(draft, zip(dice, faces, strict=True))
    elif isinstance(pause.need, Die) and prod(dice) <= RAREST:
        sides = pause.need.sides
        replies["more"][key] = sides
        for face in range(1, sides + 1):
            _add_run(replies, draft, roll, (*faces, face), (*dice, sides))


def _add_likeliest_runs(replies: protocol.ReplyTable, draft: Draft, roll: Roll[Any]) -> None:
    """Add rows from the likeliest run down, until their bytes are spent.

    Each die is named by the faces before it, since a miss throws no damage.
    """
    replies["dice"] = []
    replies["sorted"] = False
    more = replies["more"] = {}
    rows = replies["rows"] = {}
    # A run comes once in as many rolls as its first number.
    runs: list[tuple[int, Faces, Sides]] = [(1, (), ())]
    spent = 0
    # A roll of very many dice could branch for ever before its first row.
    while runs and spent < MAX_LIKELIEST_BYTES and len(more) < MAX_ROWS:
        rarity, faces, dice = heapq.heappop(runs)
        pause = _pause_after(roll, faces)
        if pause is None:
            row = rows[_key(faces)] = _row(draft, zip(dice, faces, strict=True))
            spent += len(json.dumps(row, ensure_ascii=False, separators=(",", ":")).encode())
        elif isinstance(pause.need, Die):
            sides = more[_key(faces)] = pause.need.sides
            for face in range(1, sides + 1):
                heapq.heappush(runs, (rarity * sides, (*faces, face), (*dice, sides)))


def _key(faces: Faces) -> str:
    return ",".join(map(str, faces))


def _no_more_dice(_sides: int) -> int:
    raise AssertionError("A row's faces are the whole roll.")


def _row(draft: Draft, drawn: Iterable[tuple[int, int]]) -> protocol.ReplyRow:
    context = Context(GAMES, 1, _no_more_dice, drawn)
    after = rolling.roll.run(context, _NEW_CAMPAIGN, draft)
    assert after.last is not None
    allowed = allowed_kinds(GAMES, after)
    spoils = [kind for kind in _KINDS if kind not in allowed]
    next_rolls = row_rolls(GAMES, after.last)
    row: protocol.ReplyRow = {**recorded_outcome(after.last), "spoils": spoils, "next": next_rolls}
    return without_empty(protocol.ReplyRow, row)
