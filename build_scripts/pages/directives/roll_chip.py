"""`rolar: 2d6` draws a chip that rolls its text, and so does a roll with a game's prefix."""

from rollerlib.authoring import GAME_SUMMARIES, ROLL_PREFIXES

from ..shared.catalog import Catalog
from ..shared.directive import Directive
from ..shared.markup import escape, tag
from ..shared.page import Page, Span
from ..shared.roll_labels import is_roll, label_of

_GAME_IDS = {game["id"] for game in GAME_SUMMARIES}


def _draw(span: Span, _page: Page, _catalog: Catalog) -> str:
    return tag(
        "button",
        escape(label_of(span.written)),
        type="button",
        class_="rv-chip rv-chip-alone" if span.alone else "rv-chip",
        data_roll=span.written,
        data_game=span.name if span.name in _GAME_IDS else None,
    )


def _fits_typo(span: Span) -> bool:
    return is_roll(span.written)


DIRECTIVES = [Directive(prefix, _draw, fits_typo=_fits_typo) for prefix in ROLL_PREFIXES]
