"""`rolar: 2d6`, `outline: …` and `sw: …` draw a chip that rolls its text."""

from rollerlib import api

from ..shared.catalog import Catalog
from ..shared.directive import Directive
from ..shared.engine_calls import ask, label_of
from ..shared.markup import escape, tag
from ..shared.page import Page, Span


def _draw(span: Span, _page: Page, _catalog: Catalog) -> str:
    reply = ask("chip", span.written)
    return tag(
        "button", escape(reply["label"]), type="button", class_="rv-chip", data_roll=span.written
    )


def _is_a_roll(span: Span) -> bool:
    return label_of(span.written) != ""


DIRECTIVES = [Directive(prefix, _draw, fits_typo=_is_a_roll) for prefix in api.PREFIXES]
