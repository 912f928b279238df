"""All that the site builder asks of the engine. The builder imports no other module of it.

Each function raises `Refused` for an author's mistake. This module is not shipped to the browser.
"""

import hashlib
import inspect
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from itertools import product
from typing import TypeVar

from rollerlib import first_tap, protocol
from rollerlib.campaign.apply import all_commands
from rollerlib.campaign.page_parts import (
    ActionChip,
    Badge,
    Card,
    CardTable,
    CatalogBlock,
    ChartGrid,
    ClockWidget,
    GameDirective,
    GameFence,
    MenuPage,
    SingleCard,
    StatBlock,
    Widget,
)
from rollerlib.campaign.site_catalog import Listed, SiteCatalog
from rollerlib.campaign.views.panels import SWITCHES_PANEL, all_views, panel_names
from rollerlib.core.chart import Percentage
from rollerlib.core.codec import Damaged, decode
from rollerlib.core.frozen import frozen
from rollerlib.core.house import DEFAULTS, HouseRules, Switch
from rollerlib.core.play import Play
from rollerlib.core.refusal import Refused, did_you_mean
from rollerlib.core.result import Result, play
from rollerlib.core.words import fold
from rollerlib.games import GAMES
from rollerlib.library import odds
from rollerlib.plain.lookup import MAX_ROLLS_IN_ROW, OPEN_END, Lookup
from rollerlib.plain.lookup import MAX_ROWS as MAX_LOOKUP_ROWS

__all__ = [
    "CHARTS",
    "DEFAULTS",
    "DIRECTIVE_GAMES",
    "GAME_DIRECTIVES",
    "GAME_FENCES",
    "GAME_SUMMARIES",
    "MAX_LOOKUP_ROWS",
    "MAX_ROLLS_IN_ROW",
    "MENUS",
    "OPEN_END",
    "PANEL_NAMES",
    "PROTOCOL_MODULES",
    "ROLL_EXAMPLE",
    "ROLL_PREFIXES",
    "SWITCHES",
    "SWITCHES_PANEL",
    "ActionChip",
    "Badge",
    "Card",
    "CardTable",
    "CatalogBlock",
    "ChartGrid",
    "ClockWidget",
    "GameDirective",
    "GameFence",
    "HouseRules",
    "Listed",
    "MenuPage",
    "Percentage",
    "Refused",
    "Result",
    "SingleCard",
    "SiteCatalog",
    "StatBlock",
    "Switch",
    "Widget",
    "chip_label",
    "clock_on_site",
    "did_you_mean",
    "empty_panel",
    "example",
    "fold",
    "game_summaries",
    "odds",
    "protocol",
    "reply_table",
    "variants",
    "views_layout",
]

T = TypeVar("T")

ROLL_PREFIXES = GAMES.language.prefixes
ROLL_EXAMPLE = GAMES.default.example
PANEL_NAMES = panel_names(GAMES)
GAME_DIRECTIVES = tuple(directive for game in GAMES for directive in game.directives)
DIRECTIVE_GAMES = {directive.word: game.id for game in GAMES for directive in game.directives}
GAME_FENCES = tuple(GAMES.fences.values())
CHARTS = {name: chart for game in GAMES for name, chart in game.charts.items()}
MENUS = {game.id: game.menu for game in GAMES}
# The switch that can overrule each ruling.
SWITCHES = {
    ruling: switch
    for switch in GAMES.switches.values()
    for ruling in (switch.ruling, *switch.also_changes)
}

PROTOCOL_MODULES = [module for _, module in inspect.getmembers(protocol, inspect.ismodule)]


def game_summaries(
    ids: Collection[str] | None = None, without_rulebook: Collection[str] = ()
) -> list[protocol.GameSummary]:
    """The games of a site that lists these `ids`. The dock starts at the first that has a Mesa."""
    return [
        {
            "id": game.id,
            "name": game.name,
            "has_ficha": "ficha" in game.panels,
            "has_mesa": "mesa" in game.panels,
            "has_rulebook": not game.is_fallback and game.id not in without_rulebook,
            "has_switches": bool(game.switches),
            "quick_rolls": dict(game.quick_rolls),
            "bare_roll": game.bare_roll,
        }
        for game in GAMES.offered(ids)
    ]


# Every game that a site may list.
GAME_SUMMARIES = game_summaries()


def clock_on_site(clock: ClockWidget, ids: Collection[str] | None) -> ClockWidget:
    """A page's clock, whose button leads to a Mesa that the site has, or which has no button."""
    for game in GAMES.offered(ids):
        if game.id == clock.game:
            return clock
        if game.put_page_clock:
            return replace(clock, game=game.id, add=game.put_page_clock(clock))
    return replace(clock, add=None)


def chip_label(text: str) -> str:
    """The label of a roll that an author wrote in a page. A forbidden roll is refused."""
    roll = GAMES.parse(text)
    roll.check()
    return roll.title()


def example(text: str, faces: Iterable[int], house: HouseRules = DEFAULTS) -> Result:
    """Roll a worked example with exactly the faces that its author gave."""
    return play(replace(GAMES.parse(text), house=house), Play(list(faces)))


def variants(make: Callable[[HouseRules], T]) -> dict[HouseRules, T]:
    """What `make` gives under every setting of the switches that it reads.

    Nobody lists those switches. They are noted as `make` reads them, and one setting may lead it to
    read another switch, so this goes on until no setting is left untried.
    """
    read: set[Switch] = set()
    made: dict[HouseRules, T] = {}
    while untried := [house for house in _settings(read) if house not in made]:
        for house in untried:
            made[house] = make(_WatchedRules(house.changed, read.add))
    return made


@frozen
class _WatchedRules(HouseRules):
    """House rules that report each switch that is read.

    `report` is compared too, so a cache that another search has filled cannot hide a reading.
    """

    report: Callable[[Switch], None] = lambda _switch: None

    def __getitem__(self, switch: Switch) -> str:
        self.report(switch)
        return super().__getitem__(switch)


def _settings(switches: Iterable[Switch]) -> list[HouseRules]:
    """Every way to set these switches, starting with the default one."""
    settings = [DEFAULTS]
    for switch in sorted(switches, key=lambda switch: switch.ruling):
        settings = [
            house.setting(switch, key) for house, (key, _) in product(settings, switch.options)
        ]
    return settings


def reply_table(text: str, lookup: protocol.Lookup | None = None) -> protocol.ReplyTable | None:
    """The reply table of a chip that is simple enough. `lookup` is the chip's rollable table."""
    try:
        return first_tap.reply_table(text, decode(Lookup, lookup) if lookup else None)
    except Damaged as fault:
        raise Refused(f"Não dá para rolar: “tabela{fault.path}” {fault.problem}.") from None


def empty_panel(name: str, catalog: SiteCatalog) -> protocol.Panel:
    """A panel as a new campaign has it, in a site with this catalog."""
    state = replace(GAMES.new_campaign(), catalog=catalog)
    return all_views(GAMES, state, [name])["panels"][name]


def views_layout() -> str:
    """A digest of all that a stored view depends on: the shapes, the commands and the panels.

    A browser drops stored views of another layout, and has the engine draw them again.
    """
    commands = sorted((name, each.parameters) for name, each in all_commands(GAMES).items())
    shapes = [inspect.getsource(module) for module in PROTOCOL_MODULES]
    described = f"{shapes}{commands}{PANEL_NAMES}"
    return hashlib.sha256(described.encode()).hexdigest()[:12]
