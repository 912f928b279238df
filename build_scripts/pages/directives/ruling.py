"""`leitura: S1` defines a ruling when it ends a heading, and elsewhere draws its mark.

In the heading, words after `//` say whose the ruling is, in place of "Leitura nossa".
"""

import re

from rollerlib.authoring import DEFAULTS, SWITCHES, Switch

from ..shared.catalog import Catalog, Place, add_place
from ..shared.directive import Directive
from ..shared.mistakes import Mistake
from ..shared.page import Page, Span
from ..shared.switched import decision_note, switched

_RULING_ID = re.compile(r"[A-Za-z]+[0-9]+")


def ruling_mark(ruling_id: str, page: Page, catalog: Catalog) -> str:
    """The link that opens a ruling, as Markdown. The styles draw a lozenge in place of its word."""
    place = catalog.ruling(ruling_id)
    label = _as_attribute(f"{catalog.ruling_label(ruling_id)}: {place.title}")
    attributes = f'.rv-ruling data-ruling="{ruling_id}" aria-label="{label}" data-search-exclude'
    return f"[nossa]({place.link_from(page.path)}){{ {attributes} }}"


def tie_marks(drawn: str) -> str:
    """The page with no line break between a sentence and its mark."""
    return re.sub(r"(?<=[.:!?>]) (?=\[nossa\]\([^)]*\)\{ \.rv-ruling )", "\u00a0", drawn)


def _as_attribute(words: str) -> str:
    """The words, less what would break an attribute written in Markdown."""
    return re.sub(r"""["{}`*_\[\]\\|<>]""", "", words)


def _id_of(span: Span) -> str:
    return span.argument.partition("//")[0].strip().upper()


def _define(span: Span, page: Page, catalog: Catalog) -> None:
    if span.heading is None:
        return
    ruling_id = _id_of(span)
    if not _RULING_ID.fullmatch(ruling_id):
        raise Mistake("O nome de uma leitura tem letras e um número: `leitura: S12`.")
    place = Place(page.path, ruling_id.lower(), span.heading.title, span.line)
    add_place(catalog.rulings, ruling_id, place)
    if label := span.argument.partition("//")[2].strip():
        catalog.ruling_labels[ruling_id] = label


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
    switch = SWITCHES.get(_id_of(span))
    return _decision(switch, page, catalog) if switch else ""


def _heading_attributes(span: Span, _page: Page, catalog: Catalog) -> str:
    ruling_id = _id_of(span)
    place = catalog.rulings.get(ruling_id)
    if place is None:
        return ""
    label = _as_attribute(catalog.ruling_label(ruling_id))
    return f'#{place.anchor} data-ruling-id="{ruling_id}" data-ruling-label="{label}"'


DIRECTIVES = [
    Directive(
        "leitura",
        _draw,
        define=_define,
        heading_attributes=_heading_attributes,
        under_heading=_under_heading,
    )
]
