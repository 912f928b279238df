"""`tabela: manobras` draws the Tabela Rápida: every manobra as a card, house manobras included."""

from rollerlib import api

from ..shared.catalog import Card, Catalog, Place
from ..shared.directive import Directive, require_alone
from ..shared.markup import escape, tag
from ..shared.mistakes import Mistake
from ..shared.page import Page, Span
from .manobra import book_cards, manobra_key, numbers_line

_FILTERS = {
    "": "Todas",
    "dano": "Dano",
    "controle": "Controle",
    "defesa": "Defesa",
    "sem-ce": "Sem CE",
}


def _draw(span: Span, page: Page, catalog: Catalog) -> str:
    require_alone(span)
    if manobra_key(span.argument) != "manobras":
        raise Mistake("A única tabela pronta é `tabela: manobras`.")
    manobras = [
        *((card, catalog.rule(card["rule"])) for card in book_cards().values()),
        *((card, catalog.house_manobras[key]) for key, card in catalog.house_cards.items()),
    ]
    manobras.sort(key=lambda manobra: api.fold(manobra[0]["name"]))
    cards = "".join(_card(card, place, page, catalog) for card, place in manobras)
    return f'<div class="rv-cards" markdown="1">\n\n{_filters()}{cards}\n\n</div>'


def _card(card: Card, place: Place, page: Page, catalog: Catalog) -> str:
    return (
        f'\n\n<div class="rv-card" data-tags="{" ".join(card["tags"])}" markdown="1">\n\n'
        f"[{escape(card['name'])}]({place.link_from(page.path)}) {escape(card['effect'])}\n\n"
        f"{numbers_line(card, page, catalog)}\n\n</div>"
    )


def _filters() -> str:
    """The filters are radio buttons, so that the style sheet can apply them with no script."""
    buttons = ""
    for value, label in _FILTERS.items():
        checked = " checked" if value == "" else ""
        radio = f'<input type="radio" name="rv-filter" value="{value}"{checked}>'
        buttons += tag("label", radio + label, class_="rv-button")
    return tag(
        "div", buttons, class_="rv-options rv-filters", role="radiogroup", aria_label="Mostrar"
    )


DIRECTIVES = [Directive("tabela", _draw)]
