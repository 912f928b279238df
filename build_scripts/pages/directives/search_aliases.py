"""`apelidos: stun, shaken` gives a rule other names in the search."""

from ..shared.catalog import Catalog
from ..shared.directive import Directive, argument_matches
from ..shared.markup import tag
from ..shared.mistakes import Mistake
from ..shared.page import Page, Span


def _draw(span: Span, _page: Page, _catalog: Catalog) -> str:
    """Leave a marker, which `index/search.py` reads and then removes from the page."""
    if span.heading:
        raise Mistake("Ponha os apelidos num parágrafo, logo abaixo do título.")
    if not span.argument.strip(" ,/"):
        raise Mistake("Escreva os outros nomes da regra, entre vírgulas: `apelidos: stun, tonto`.")
    return tag("span", data_aliases=span.argument)


DIRECTIVES = [Directive("apelidos", _draw, fits_typo=argument_matches(r".+,.+"))]
