"""Draws a `SingleCard`, under its own heading or with its name. A house card gets its anchor."""

from rollerlib.authoring import DEFAULTS, Card, SingleCard, fold

from ...shared.addresses import slug
from ...shared.catalog import Catalog, Place, add_place
from ...shared.markup import escape, tag
from ...shared.page import Page, Span
from ...shared.switched import Variants
from .card import draw_card, linked_name

# cards.css makes a banner of headings down to this level.
_DEEPEST_BANNER = 4


def add_house_card(card: Card, span: Span, page: Page, catalog: Catalog) -> None:
    """Record a house card. It takes the anchor of the heading above, if that has its name."""
    title = page.title_above(span)
    anchor = slug(card.name) or str(len(catalog.house_cards) + 1)
    if anchor != slug(title):
        anchor = f"{span.name}-{anchor}"
    add_place(catalog.house_card_places, card.word, Place(page.path, anchor, title, span.line))
    catalog.house_cards[card.word] = card


def draw_single_card(
    widgets: Variants[SingleCard], span: Span, page: Page, catalog: Catalog
) -> str:
    card = widgets[DEFAULTS].card
    cards = {house: widget.card for house, widget in widgets.items()}
    if _follows_its_heading(card, span, page, catalog):
        return draw_card(cards, "", page, catalog)

    name, anchor = tag("strong", escape(card.name)), ""
    place = catalog.house_card_places[card.word] if card.is_house else catalog.rules.get(card.rule)
    if place and not widgets[DEFAULTS].defines:
        name = linked_name(card, place, page)
    elif place and place.anchor != slug(place.title):
        anchor = tag("span", id=place.anchor, data_rule="")
    return anchor + draw_card(cards, name, page, catalog)


def _follows_its_heading(card: Card, span: Span, page: Page, catalog: Catalog) -> bool:
    """Whether the card comes right after its rule's heading or its name. Aliases leave no gap."""
    above = [heading for heading in page.headings if heading.first < span.line]
    if not above or above[-1].level > _DEEPEST_BANNER:
        return False
    rule = None if card.is_house else catalog.rules.get(card.rule)
    titles = {card.name, rule.title} if rule and rule.path == page.path else {card.name}
    if fold(above[-1].title) not in map(fold, titles):
        return False
    heading_end = sum(len(line) + 1 for line in page.text.split("\n")[: above[-1].last])
    gap = page.text[heading_end : span.start]
    for other in page.spans:
        if other.name == "apelidos":
            gap = gap.replace(page.text[other.start : other.end], "")
    return not gap.strip()
