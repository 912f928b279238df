"""`regra: casa.sorte` gives a rule its id, and `[text](regra:casa.sorte)` links to that rule."""

import re

from ..shared.addresses import slug
from ..shared.catalog import Catalog, Place, add_place
from ..shared.directive import Directive, argument_matches
from ..shared.markup import tag
from ..shared.mistakes import Mistake
from ..shared.page import RULE_LINK, Page, Span

_RULE_ID = re.compile(r"[a-z0-9]+(?:[.-][a-z0-9]+)*")


def _define(span: Span, page: Page, catalog: Catalog) -> None:
    """Record a rule under its heading's anchor, if it ends a heading, or else under its id."""
    if not _RULE_ID.fullmatch(span.argument):
        raise Mistake(
            "O nome de uma regra usa minúsculas sem acento, pontos e hifens: `regra: casa.sorte`."
        )
    title = page.title_above(span)
    taken = {place.anchor for place in catalog.rules.values() if place.path == page.path}
    anchor = slug(title)
    if span.heading is None or not anchor or anchor in taken:
        anchor = span.argument.replace(".", "-")
    add_place(catalog.rules, span.argument, Place(page.path, anchor, title, span.line))


def _draw_anchor(span: Span, _page: Page, catalog: Catalog) -> str:
    place = catalog.rules.get(span.argument)
    return tag("span", id=place.anchor, data_rule=span.argument) if place else ""


def _heading_attributes(span: Span, _page: Page, catalog: Catalog) -> str:
    place = catalog.rules.get(span.argument)
    return f'#{place.anchor} data-rule="{span.argument}"' if place else ""


def _draw_link_address(span: Span, page: Page, catalog: Catalog) -> str:
    return catalog.rule(span.argument).link_from(page.path)


DIRECTIVES = [
    Directive(
        "regra",
        _draw_anchor,
        fits_typo=argument_matches(r"[a-z0-9-]+(\.[a-z0-9-]+)+"),
        define=_define,
        heading_attributes=_heading_attributes,
    ),
    Directive(RULE_LINK, _draw_link_address),
]
