"""Turns each directive that a game declares into one of the builder's.

The game reads the argument and gives a widget, which a file in `game_widgets/` draws.
"""

import re
from functools import partial
from typing import assert_never, cast

from rollerlib.authoring import (
    DEFAULTS,
    GAME_DIRECTIVES,
    ActionChip,
    CardTable,
    CatalogBlock,
    ClockWidget,
    GameDirective,
    SingleCard,
    StatBlock,
    clock_on_site,
)

from ..shared.catalog import Catalog
from ..shared.directive import Directive, require_alone
from ..shared.page import Page, Span
from ..shared.switched import Variants
from .game_widgets.action_chip import draw_action_chip
from .game_widgets.ask_game import card_defined_by, widget_reader, with_site_catalog
from .game_widgets.card_table import draw_card_table
from .game_widgets.clock import draw_clock
from .game_widgets.single_card import add_house_card, draw_single_card
from .game_widgets.stat_block import draw_stat_block, stat_block_anchor


def _builder_directive(directive: GameDirective) -> Directive:
    return Directive(
        directive.word,
        partial(_draw, directive),
        fits_typo=partial(_fits_typo, directive),
        define=partial(_define, directive),
    )


def _draw(directive: GameDirective, span: Span, page: Page, catalog: Catalog) -> str:
    if directive.alone:
        require_alone(span)
    read = with_site_catalog(
        widget_reader(directive, tuple(catalog.house_cards.values())), catalog.listed
    )
    variants = read(span.argument)
    widget = variants[DEFAULTS]
    match widget:
        case ActionChip():
            return draw_action_chip(widget)
        case ClockWidget():
            return draw_clock(clock_on_site(widget, catalog.listed.games))
        case StatBlock():
            anchor = stat_block_anchor(widget, span, page, read)
            return draw_stat_block(cast("Variants[StatBlock]", variants), anchor, page, catalog)
        case SingleCard():
            return draw_single_card(cast("Variants[SingleCard]", variants), span, page, catalog)
        case CardTable():
            return draw_card_table(cast("Variants[CardTable]", variants), page, catalog)
        case CatalogBlock():
            raise AssertionError("`with_site_catalog` has made this a stat block")
        case _:
            assert_never(widget)


def _define(directive: GameDirective, span: Span, page: Page, catalog: Catalog) -> None:
    if card := card_defined_by(directive, span.argument):
        add_house_card(card, span, page, catalog)


def _fits_typo(directive: GameDirective, span: Span) -> bool:
    if not directive.typical_argument:
        return False
    if directive.alone and span.alone:
        return True
    return re.fullmatch(directive.typical_argument, span.argument) is not None


DIRECTIVES = [_builder_directive(directive) for directive in GAME_DIRECTIVES]
