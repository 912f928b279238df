"""Draws a `Card`: its name, its badges, its effect and its Usar button."""

from rollerlib.authoring import DEFAULTS, Badge, Card

from ...shared.catalog import Catalog, Place
from ...shared.markup import escape, tag
from ...shared.page import Page
from ...shared.switched import Variants, note_if_switched, switched
from ..ruling import ruling_mark


def draw_card(cards: Variants[Card], name: str, page: Page, catalog: Catalog) -> str:
    """Draw the card as inline HTML, the only kind that Markdown takes in an admonition.

    `name` is the HTML of its banner. With none, the styles make a banner of the heading above.
    """
    card = cards[DEFAULTS]
    effect = switched(cards, lambda each: escape(each.effect))
    remarks = switched(cards, lambda each: escape(each.remarks))
    # The mark and the table's decision come after the card's last words.
    ending = f" {ruling_mark(card.ruling, page, catalog)}" if card.ruling else ""
    ending += note_if_switched(cards, page, catalog)
    parts = [
        tag("span", name, class_="rv-banner") if name else "",
        tag(
            "span",
            switched(cards, _badges),
            class_="rv-badges",
            data_marked="" if card.ruling else None,
        ),
        tag("span", effect if remarks else effect + ending, class_="rv-card-effect"),
        _use_chip(card),
        tag("small", remarks + ending, class_="rv-card-remarks") if remarks else "",
    ]
    return tag(
        "span",
        " ".join(filter(None, parts)),
        class_="rv-card" if name else "rv-card rv-card-headed",
        data_tags=" ".join(card.tags),
        data_game=card.game or None,
    )


def linked_name(card: Card, place: Place, page: Page) -> str:
    """A card's name as a Markdown link to its rule. With a class, it is never taken for a term."""
    return f"[{escape(card.name)}]({place.link_from(page.path)}){{ .rv-card-link }}"


def _badges(card: Card) -> str:
    return " ".join(map(_badge, card.badges))


def _badge(badge: Badge) -> str:
    value = tag("b", escape(badge.value))
    detail = tag("small", escape(badge.detail), class_="rv-badge-detail")
    return tag("span", f"{value} {detail}", class_="rv-badge", data_kind=badge.kind)


def _use_chip(card: Card) -> str:
    return tag(
        "button",
        "Usar",
        type="button",
        class_="rv-chip",
        data_roll=card.use,
        aria_label=f"Usar {card.name}",
    )
