"""Asks a game what its directive means, and keeps the answers for a rebuild under `serve`."""

from collections.abc import Callable
from functools import lru_cache

from rollerlib.authoring import (
    DEFAULTS,
    Card,
    CatalogBlock,
    GameDirective,
    Refused,
    SiteCatalog,
    Widget,
    variants,
)

from ...shared.switched import Variants

WidgetReader = Callable[[str], Variants[Widget]]
"""A function that gives each variant of a directive's widget, or raises `Refused`."""


@lru_cache(maxsize=64)
def widget_reader(directive: GameDirective, house_cards: tuple[Card, ...]) -> WidgetReader:
    """The reader of one directive. A widget may show house cards, so other cards get another."""
    cards_by_word = {card.word: card for card in house_cards}

    @lru_cache(maxsize=16_384)
    def read(argument: str) -> Variants[Widget]:
        widget = directive.read(argument, cards_by_word)
        return variants(widget) if callable(widget) else {DEFAULTS: widget}

    return read


def with_site_catalog(read: WidgetReader, listed: SiteCatalog) -> WidgetReader:
    """A reader that finishes the blocks which need the catalog. An edit elsewhere may change it."""

    def finished(argument: str) -> Variants[Widget]:
        widgets = read(argument)
        widget = widgets[DEFAULTS]
        return {DEFAULTS: widget.given(listed)} if isinstance(widget, CatalogBlock) else widgets

    return finished


def widget_or_none(read: WidgetReader, argument: str) -> Widget | None:
    """An argument's default widget, for a caller that leaves mistakes to be reported when drawn."""
    try:
        return read(argument)[DEFAULTS]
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
