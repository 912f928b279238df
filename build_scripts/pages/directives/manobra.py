"""`manobra: derrubar` draws a manobra's numbers, and `manobra: Nome, CE 2` defines a house one."""

import re
from functools import cache

from rollerlib import api

from ..shared.addresses import slug
from ..shared.catalog import Card, Catalog, Place, add_place
from ..shared.directive import Directive, require_alone
from ..shared.engine_calls import ask
from ..shared.markup import escape, tag
from ..shared.mistakes import Mistake
from ..shared.page import Page, Span
from .ruling import ruling_mark


def manobra_key(name: str) -> str:
    """A manobra's name without its case, accents and spacing."""
    return "-".join(re.split(r"[\s−‐-―-]+", api.fold(name).strip(' "“”')))


@cache
def book_cards() -> dict[str, Card]:
    """The rulebook's manobras, by the word that names each in a roll."""
    return {card["word"]: card for card in api.handle({"op": "manobras"})["cards"]}


@cache
def _book_cards_by_any_name() -> dict[str, Card]:
    by_title = {manobra_key(card["name"]): card for card in book_cards().values()}
    return by_title | book_cards()


def numbers_line(card: Card, page: Page, catalog: Catalog) -> str:
    """A manobra's numbers in bold, its ruling's mark if it has one, and its Usar chip."""
    parts = [f"**{escape(card['line'])}**"]
    if card["ruling"]:
        parts.append(ruling_mark(card["ruling"], page, catalog))
    use = tag(
        "button",
        "Usar",
        type="button",
        class_="rv-chip",
        data_roll=card["use"],
        aria_label=f"Usar {card['name']}",
    )
    return " ".join([*parts, use])


def _define(span: Span, page: Page, catalog: Catalog) -> None:
    """A house manobra takes the anchor of the heading above, if that heading has its name."""
    # A faulty manobra is reported when it is drawn.
    card = api.handle({"op": "manobra", "text": span.argument}).get("card")
    if card is None:
        return
    key, title = manobra_key(card["name"]), page.title_above(span)
    anchor = slug(card["name"]) or str(len(catalog.house_cards) + 1)
    if anchor != slug(title):
        anchor = f"manobra-{anchor}"
    add_place(catalog.house_manobras, key, Place(page.path, anchor, title, span.line))
    catalog.house_cards[key] = card


def _draw(span: Span, page: Page, catalog: Catalog) -> str:
    require_alone(span)
    key = manobra_key(span.argument)
    known = catalog.house_cards | _book_cards_by_any_name()
    if key in known:
        return numbers_line(known[key], page, catalog)
    reply = ask("manobra", span.argument)
    if reply["card"] is None:
        hint = api.did_you_mean(key, known) or " Use o fim do nome da regra, como “derrubar”."
        raise Mistake(
            f"Não existe a manobra “{span.argument}”.{hint} Para criar uma, escreva os números "
            f"dela: `manobra: {span.argument}, CE 2, DA -1`."
        )
    return _draw_house_manobra(reply["card"], page, catalog)


def _draw_house_manobra(card: Card, page: Page, catalog: Catalog) -> str:
    key = manobra_key(card["name"])
    if namesake := _book_cards_by_any_name().get(key):
        raise Mistake(
            f"O livro já tem “{namesake['name']}”. Dê outro nome à sua versão, como "
            f"“{card['name']} da Casa”."
        )
    place = catalog.house_manobras[key]
    description = []
    # Under a heading of its own, a manobra need not repeat its name.
    if place.anchor != slug(place.title):
        anchor = tag("span", id=place.anchor, data_rule="")
        description.append(anchor + tag("strong", escape(f"{card['name']}.")))
    if card["effect"]:
        description.append(escape(card["effect"]))
    line = numbers_line(card, page, catalog)
    if not description:
        return line
    return f"{' '.join(description)} <br>{line}"


def _fits_typo(span: Span) -> bool:
    return span.alone or re.fullmatch(r".+,.+", span.argument) is not None


DIRECTIVES = [Directive("manobra", _draw, fits_typo=_fits_typo, define=_define)]
