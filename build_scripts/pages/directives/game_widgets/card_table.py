"""Draws a `CardTable`: its filters, and then each card with a link to where it is defined."""

from collections.abc import Mapping

from rollerlib.authoring import Card, CardTable

from ...shared.catalog import Catalog
from ...shared.markup import escape, tag
from ...shared.page import Page
from .card_line import numbers_line


def draw_card_table(table: CardTable, page: Page, catalog: Catalog) -> str:
    cards = "".join(_card(card, page, catalog) for card in table.cards)
    return f'<div class="rv-cards" markdown="1">\n\n{_filters(table.filters)}{cards}\n\n</div>'


def _card(card: Card, page: Page, catalog: Catalog) -> str:
    place = catalog.house_card_places[card.word] if card.is_house else catalog.rule(card.rule)
    return (
        f'\n\n<div class="rv-card" data-tags="{" ".join(card.tags)}" markdown="1">\n\n'
        f"[{escape(card.name)}]({place.link_from(page.path)}) {escape(card.effect)}\n\n"
        f"{numbers_line(card, page, catalog)}\n\n</div>"
    )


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
