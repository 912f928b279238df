"""The record that describes a directive, such as `rolar: 2d6`, to the other stages."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from .catalog import Catalog
from .mistakes import Mistake
from .page import Page, Span


@dataclass(frozen=True)
class Directive:
    """One directive. A `Mistake` or a `Refused` from its functions is reported to the author."""

    name: str
    """The name in lower case and with its accents. Authors may write it in any case, or without."""
    draw: Callable[[Span, Page, Catalog], str]
    """The function that gives the HTML or Markdown which replaces the span."""
    fits_typo: Callable[[Span], bool] | None = None
    """The test for a code span whose name is close to this one, or which lacks its colon.

    The test gets the span with its name corrected. If it passes, the build fails with a suggestion.
    """
    define: Callable[[Span, Page, Catalog], None] | None = None
    """The function that adds what the span defines to the catalog, before any page is drawn."""
    heading_attributes: Callable[[Span, Page, Catalog], str] | None = None
    """The function that replaces `draw` in a heading, and gives the heading's attributes."""
    under_heading: Callable[[Span, Page, Catalog], str] | None = None
    """The function that gives a paragraph, or nothing, to put under the span's heading."""


def argument_matches(pattern: str) -> Callable[[Span], bool]:
    """A `fits_typo` test that passes if the whole argument matches a regular expression."""
    return lambda span: re.fullmatch(pattern, span.argument) is not None


def require_alone(span: Span) -> None:
    """Refuse a span that shares its paragraph. A directive that draws a block calls this."""
    if not span.alone:
        raise Mistake("Deixe isto sozinho num parágrafo, com uma linha em branco de cada lado.")
