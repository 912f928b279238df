"""Asks a game what its directive means, and keeps the answers for a rebuild under `serve`."""

from collections.abc import Callable
from functools import lru_cache

from rollerlib.authoring import Card, GameDirective, Refused, Widget

WidgetReader = Callable[[str], Widget]
"""A function that gives the widget of a directive's argument, or raises `Refused`."""


@lru_cache(maxsize=64)
def widget_reader(directive: GameDirective, house_cards: tuple[Card, ...]) -> WidgetReader:
    """The reader of one directive. A widget may show house cards, so other cards get another."""
    cards_by_word = {card.word: card for card in house_cards}

    @lru_cache(maxsize=16_384)
    def read(argument: str) -> Widget:
        return directive.read(argument, cards_by_word)

    return read


def widget_or_none(read: WidgetReader, argument: str) -> Widget | None:
    """The widget of an argument, for a caller that leaves mistakes to be reported when drawn."""
    try:
        return read(argument)
    except Refused:
        return None


@lru_cache(maxsize=16_384)
def card_defined_by(directive: GameDirective, argument: str) -> Card | None:
    """The house card that an argument defines, if any."""
    if directive.define is None:
        return None
    try:
        return directive.define(argument)
    except Refused:
        # A faulty card is reported when it is drawn.
        return None
