"""`leitura: S1` defines a ruling when it ends a heading, and elsewhere draws its "nossa" mark."""

import re

from ..shared.catalog import Catalog, Place, add_place
from ..shared.directive import Directive
from ..shared.mistakes import Mistake
from ..shared.page import Page, Span

_RULING_ID = re.compile(r"[A-Za-z]+[0-9]+")


def ruling_mark(ruling_id: str, page: Page, catalog: Catalog) -> str:
    """The "nossa" link that opens a ruling, as Markdown."""
    place = catalog.ruling(ruling_id)
    label = re.sub(r"""["{}`*_\[\]\\|<>]""", "", f"Leitura nossa: {place.title}")
    attributes = f'.rv-ruling data-ruling="{ruling_id}" aria-label="{label}" data-search-exclude'
    return f"[nossa]({place.link_from(page.path)}){{ {attributes} }}"


def _define(span: Span, page: Page, catalog: Catalog) -> None:
    if span.heading is None:
        return
    if not _RULING_ID.fullmatch(span.argument):
        raise Mistake("O nome de uma leitura tem letras e um número: `leitura: S12`.")
    place = Place(page.path, span.argument.lower(), span.heading.title, span.line)
    add_place(catalog.rulings, span.argument.upper(), place)


def _draw(span: Span, page: Page, catalog: Catalog) -> str:
    return ruling_mark(span.argument.upper(), page, catalog)


def _heading_attributes(span: Span, _page: Page, catalog: Catalog) -> str:
    ruling_id = span.argument.upper()
    place = catalog.rulings.get(ruling_id)
    return f'#{place.anchor} data-ruling-id="{ruling_id}"' if place else ""


DIRECTIVES = [Directive("leitura", _draw, define=_define, heading_attributes=_heading_attributes)]
