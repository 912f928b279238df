"""All that the site builder asks of the engine. The builder imports no other module of it.

Each function raises `Refused` for an author's mistake. This module is not shipped to the browser.
"""

import hashlib
import inspect
from collections.abc import Iterable

from rollerlib import first_tap, library, protocol
from rollerlib.campaign.apply import all_commands
from rollerlib.campaign.page_parts import (
    ActionChip,
    Card,
    CardLine,
    CardTable,
    ChartGrid,
    ClockWidget,
    GameDirective,
    MenuPage,
    StatBlock,
    Widget,
)
from rollerlib.campaign.views.panels import panel_names
from rollerlib.core.chart import Percentage
from rollerlib.core.codec import Damaged, decode
from rollerlib.core.frozen import frozen
from rollerlib.core.refusal import Refused, did_you_mean
from rollerlib.core.result import Result
from rollerlib.core.words import fold
from rollerlib.games import GAMES
from rollerlib.library import odds
from rollerlib.plain.lookup import MAX_ROWS as MAX_LOOKUP_ROWS
from rollerlib.plain.lookup import Lookup

__all__ = [
    "CHARTS",
    "GAME_DIRECTIVES",
    "GAME_SUMMARIES",
    "MAX_LOOKUP_ROWS",
    "MENUS",
    "PANEL_NAMES",
    "ROLL_EXAMPLE",
    "ROLL_PREFIXES",
    "ActionChip",
    "Card",
    "CardLine",
    "CardTable",
    "ChartGrid",
    "Chip",
    "ClockWidget",
    "GameDirective",
    "MenuPage",
    "Percentage",
    "Refused",
    "Result",
    "StatBlock",
    "Widget",
    "chip",
    "did_you_mean",
    "example",
    "fold",
    "odds",
    "protocol",
    "reply_table",
    "views_layout",
]

ROLL_PREFIXES = GAMES.language.prefixes
ROLL_EXAMPLE = GAMES.default.example
PANEL_NAMES = panel_names(GAMES)
GAME_DIRECTIVES = tuple(directive for game in GAMES for directive in game.directives)
CHARTS = {name: chart for game in GAMES for name, chart in game.charts.items()}
MENUS = {game.id: game.menu for game in GAMES}

# The first game is where the dock leads until another has been read or played.
GAME_SUMMARIES: list[protocol.GameSummary] = [
    {
        "id": game.id,
        "name": game.name,
        "has_mesa": "mesa" in game.panels,
        "quick_rolls": dict(game.quick_rolls),
        "bare_roll": game.bare_roll,
    }
    for game in GAMES
]


@frozen
class Chip:
    """A roll's button in a page. An incomplete roll asks for a value when it is tapped."""

    label: str
    complete: bool


def chip(text: str) -> Chip:
    """Read a roll that an author wrote in a page."""
    roll = GAMES.parse(text)
    roll.check()
    return Chip(roll.title(), complete=not roll.missing())


def example(text: str, faces: Iterable[int]) -> Result:
    """Roll a worked example with exactly the faces that its author gave."""
    return library.roll(text, faces=faces)


def reply_table(text: str, lookup: protocol.Lookup | None = None) -> protocol.ReplyTable | None:
    """The reply table of a chip that is simple enough. `lookup` is the chip's rollable table."""
    try:
        return first_tap.reply_table(text, decode(Lookup, lookup) if lookup else None)
    except Damaged as fault:
        raise Refused(f"Não dá para rolar: “tabela{fault.path}” {fault.problem}.") from None


def views_layout() -> str:
    """A digest of all that a stored view depends on: the shapes, the commands and the panels.

    A browser drops stored views of another layout, and has the engine draw them again.
    """
    commands = sorted((name, each.parameters) for name, each in all_commands(GAMES).items())
    described = f"{inspect.getsource(protocol)}{commands}{PANEL_NAMES}"
    return hashlib.sha256(described.encode()).hexdigest()[:12]
