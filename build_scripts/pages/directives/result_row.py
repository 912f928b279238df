"""`resultado: jogo.teste sucesso` marks the row that lights up when that result is rolled."""

from ..shared.catalog import Catalog
from ..shared.directive import Directive
from ..shared.markup import tag
from ..shared.mistakes import Mistake
from ..shared.page import Page, Span


def _draw(span: Span, _page: Page, catalog: Catalog) -> str:
    words = span.argument.split()
    if len(words) != 2:
        raise Mistake("Escreva a regra e o resultado: `resultado: jogo.teste sucesso`.")
    # Looking the rule up refuses one that no page defines.
    catalog.rule(words[0])
    return tag("span", data_result=" ".join(words))


DIRECTIVES = [Directive("resultado", _draw)]
