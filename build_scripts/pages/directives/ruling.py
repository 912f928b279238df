"""`leitura: S1` defines a ruling when it ends a heading, and elsewhere draws its "nossa" mark."""

import re

from rollerlib.authoring import DEFAULTS, SWITCHES, Switch

from ..shared.catalog import Catalog, Place, add_place
from ..shared.directive import Directive
from ..shared.mistakes import Mistake
from ..shared.page import Page, Span
from ..shared.switched import decision_note, switched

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
    """The mark and, for a table that has switched the ruling, what it plays instead."""
    ruling_id = span.argument.upper()
    mark = ruling_mark(ruling_id, page, catalog)
    switch = SWITCHES.get(ruling_id)
    if switch is None:
        return mark
    # Another ruling's switch may change only a part of this one, so once in a section is enough.
    if switch.ruling != ruling_id and _repeats_in_section(span, page):
        return mark
    return mark + _decision(switch, page, catalog)


def _repeats_in_section(span: Span, page: Page) -> bool:
    return any(
        (other.name, other.argument) == (span.name, span.argument)
        and other.start < span.start
        and page.title_above(other) == page.title_above(span)
        for other in page.spans
    )


def _decision(switch: Switch, page: Page, catalog: Catalog) -> str:
    """A note with the option that the table picked, which shows unless that is the default one."""
    lead = f"Nesta mesa · {switch.title}"
    notes = {
        DEFAULTS.setting(switch, key): decision_note(f"{lead}: {label}", page, catalog)
        for key, label in switch.options
    }
    return switched({**notes, DEFAULTS: ""}, str)


def _under_heading(span: Span, page: Page, catalog: Catalog) -> str:
    """A ruling's own text, which its pop-up shows too, opens with the table's decision."""
    switch = SWITCHES.get(span.argument.upper())
    return _decision(switch, page, catalog) if switch else ""


def _heading_attributes(span: Span, _page: Page, catalog: Catalog) -> str:
    ruling_id = span.argument.upper()
    place = catalog.rulings.get(ruling_id)
    return f'#{place.anchor} data-ruling-id="{ruling_id}"' if place else ""


DIRECTIVES = [
    Directive(
        "leitura",
        _draw,
        define=_define,
        heading_attributes=_heading_attributes,
        under_heading=_under_heading,
    )
]
