"""`termo: DA, DAs` makes its heading a glossary's term. `index/terms.py` links the term's uses."""

from ..shared.addresses import slug
from ..shared.catalog import Catalog
from ..shared.directive import Directive
from ..shared.page import Page, Span


def _draw(_span: Span, _page: Page, _catalog: Catalog) -> str:
    """A term outside a heading draws nothing, and `find_terms` reports the mistake."""
    return ""


def _heading_attributes(span: Span, page: Page, _catalog: Catalog) -> str:
    anchor = slug(page.title_above(span))
    return f'#{anchor} data-term-id="{anchor}"'


def _is_in_a_heading(span: Span) -> bool:
    return span.heading is not None


DIRECTIVES = [
    Directive("termo", _draw, fits_typo=_is_in_a_heading, heading_attributes=_heading_attributes)
]
