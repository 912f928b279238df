"""`rolar: 2d6` draws a chip that rolls its text, and so does a roll with a game's prefix."""

from rollerlib.authoring import ROLL_PREFIXES

from ..shared.catalog import Catalog
from ..shared.directive import Directive
from ..shared.markup import escape, tag
from ..shared.page import Page, Span
from ..shared.roll_labels import is_roll, label_of


def _draw(span: Span, _page: Page, _catalog: Catalog) -> str:
    label = escape(label_of(span.written))
    return tag("button", label, type="button", class_="rv-chip", data_roll=span.written)


def _fits_typo(span: Span) -> bool:
    return is_roll(span.written)


DIRECTIVES = [Directive(prefix, _draw, fits_typo=_fits_typo) for prefix in ROLL_PREFIXES]
