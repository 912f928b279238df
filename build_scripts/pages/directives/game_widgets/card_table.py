"""Draws a `CardTable`: its filters, and then each card with a link to where it is defined."""

from collections.abc import Mapping

from rollerlib.authoring import DEFAULTS, Card, CardTable

from ...shared.catalog import Catalog
from ...shared.markup import escape, tag
from ...shared.page import Page
from ...shared.switched import Variants
from .card import draw_card, linked_name


def draw_card_table(tables: Variants[CardTable], page: Page, catalog: Catalog) -> str:
    table = tables[DEFAULTS]
    cards = "".join(
        _card({house: each.cards[at] for house, each in tables.items()}, page, catalog)
        for at in range(len(table.cards))
    )
    return f'<div class="rv-cards" markdown="1">\n\n{_filters(table.filters)}{cards}\n\n</div>'


def _card(cards: Variants[Card], page: Page, catalog: Catalog) -> str:
    card = cards[DEFAULTS]
    place = catalog.house_card_places[card.word] if card.is_house else catalog.rule(card.rule)
    return f"\n\n{draw_card(cards, linked_name(card, place, page), page, catalog)}"


def _filters(labels: Mapping[str, str]) -> str:
    """The filters are radio buttons, so that a style rule can apply them with no script."""
    buttons = ""
    for value, label in labels.items():
        checked = " checked" if value == "" else ""
        radio = f'<input type="radio" name="rv-filter" value="{value}"{checked}>'
        buttons += tag("label", radio + escape(label), class_="rv-button")
    buttons += _filter_style(labels)
    return tag(
        "div", buttons, class_="rv-options rv-filters", role="radiogroup", aria_label="Mostrar"
    )


def _filter_style(labels: Mapping[str, str]) -> str:
    """The rule that hides the cards which lack the checked filter's tag."""
    selectors = [
        f'.rv-cards:has([value="{value}"]:checked) .rv-card:not([data-tags~="{value}"])'
        for value in labels
        if value
    ]
    return tag("style", ",".join(selectors) + "{display:none}")
