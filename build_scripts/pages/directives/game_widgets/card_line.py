"""Draws a `CardLine`: one card's numbers, and its Usar chip. A house card also gets its anchor."""

from rollerlib.authoring import DEFAULTS, Card, CardLine

from ...shared.addresses import slug
from ...shared.catalog import Catalog, Place, add_place
from ...shared.markup import escape, tag
from ...shared.page import Page, Span
from ...shared.switched import Variants, note_if_switched, switched
from ..ruling import ruling_mark


def add_house_card(card: Card, span: Span, page: Page, catalog: Catalog) -> None:
    """Record a house card. It takes the anchor of the heading above, if that has its name."""
    title = page.title_above(span)
    anchor = slug(card.name) or str(len(catalog.house_cards) + 1)
    if anchor != slug(title):
        anchor = f"{span.name}-{anchor}"
    add_place(catalog.house_card_places, card.word, Place(page.path, anchor, title, span.line))
    catalog.house_cards[card.word] = card


def draw_card_line(lines: Variants[CardLine], page: Page, catalog: Catalog) -> str:
    line = lines[DEFAULTS]
    numbers = numbers_line({house: each.card for house, each in lines.items()}, page, catalog)
    numbers += note_if_switched(
        {house: each.card.line for house, each in lines.items()}, page, catalog
    )
    if line.defines and (description := _description(line.card, catalog)):
        return f"{description} <br>{numbers}"
    return numbers


def numbers_line(cards: Variants[Card], page: Page, catalog: Catalog) -> str:
    """A card's numbers in bold, its ruling's mark if it has one, and its Usar chip."""
    card = cards[DEFAULTS]
    parts = [f"**{switched(cards, lambda each: escape(each.line))}**"]
    if card.ruling:
        parts.append(ruling_mark(card.ruling, page, catalog))
    use = tag(
        "button",
        "Usar",
        type="button",
        class_="rv-chip",
        data_roll=card.use,
        aria_label=f"Usar {card.name}",
    )
    return " ".join([*parts, use])


def _description(card: Card, catalog: Catalog) -> str:
    """A house card's name and effect, for the place that defines it."""
    place = catalog.house_card_places[card.word]
    parts = []
    # Under a heading of its own, a card need not repeat its name.
    if place.anchor != slug(place.title):
        anchor = tag("span", id=place.anchor, data_rule="")
        parts.append(anchor + tag("strong", escape(f"{card.name}.")))
    if card.effect:
        parts.append(escape(card.effect))
    return " ".join(parts)
