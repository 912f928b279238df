"""A released format never changes."""

import json
from collections.abc import Mapping
from dataclasses import MISSING, is_dataclass
from types import NoneType
from typing import Annotated, Literal, get_args, get_origin, get_type_hints

from rollerlib.campaign.game import Games
from rollerlib.campaign.importer import Entry
from rollerlib.campaign.migrations import FORMAT
from rollerlib.core.jsonable import jsonable, saved_fields, saved_name
from rollerlib.games import GAMES
from tests.support.checkout import ROOT

CAMPAIGNS = ROOT / "tests/data/campaigns"


def shown(value):
    return json.dumps(jsonable(value), ensure_ascii=False)


def default_of(field):
    value = field.default if field.default_factory is MISSING else field.default_factory()
    return "" if value is MISSING else f" = {'{}' if is_dataclass(value) else shown(value)}"


def schema(path, kind, rest=""):
    """A line for each value that a save may hold: its path, type, bounds and default."""
    origin, args = get_origin(kind), get_args(kind)
    if origin is Annotated:
        yield from schema(path, args[0], f" {args[1].low}..{args[1].high}{rest}")
    elif origin is Literal:
        yield f"{path}: one of {shown(args)}{rest}"
    elif origin is tuple:
        yield f"{path}: list{rest}"
        yield from schema(f"{path}[]", args[0])
    elif origin is Mapping:
        yield f"{path}: map{rest}"
        yield from schema(f"{path}.KEY", args[0])
        yield from schema(f"{path}.VALUE", args[1])
    elif NoneType in args:
        yield from schema(path, args[0], f" or null{rest}")
    elif is_dataclass(kind):
        yield f"{path}: object{rest}"
        hints = get_type_hints(kind, include_extras=True)
        for field in saved_fields(kind):
            yield from schema(f"{path}.{saved_name(field)}", hints[field.name], default_of(field))
    else:
        yield f"{path}: {' or '.join(each.__name__ for each in args or (kind,))}{rest}"


def todays_schema(games):
    switches = (
        f"campaign.switches.{ruling}: one of {shown(sorted(dict(each.options)))}"
        f" = {shown(each.default)}"
        for ruling, each in games.switches.items()
    )
    return sorted(
        (*schema("campaign", games.campaign_type), *schema("history[]", Entry), *switches)
    )


def test_the_format_is_as_it_was_released():
    """If this fails, see "Changing it" in docs/dev/campaigns.md.

    A game that the released schema does not mention has never been saved, and is free to change.
    """
    released = (CAMPAIGNS / f"schema-{FORMAT}.txt").read_text("utf-8").splitlines()
    (game_line,) = (line for line in released if line.startswith("campaign.seat.game:"))
    games = Games(*(game for game in GAMES if f'"{game.id}"' in game_line))
    assert todays_schema(games) == released
