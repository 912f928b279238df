"""`imprimir: Texto` draws a button that prints the page, and `livro: Texto` one for a book."""

from ..shared.catalog import Catalog
from ..shared.directive import Directive
from ..shared.markup import escape, tag
from ..shared.mistakes import Mistake
from ..shared.page import Page, Span


def _draw(span: Span, _page: Page, _catalog: Catalog) -> str:
    if not span.argument:
        raise Mistake(f"Falta o texto do botão: `{span.name}: Imprimir`.")
    what = "book" if span.name == "livro" else "page"
    return tag("button", escape(span.argument), type="button", class_="rv-button", data_print=what)


DIRECTIVES = [Directive("imprimir", _draw), Directive("livro", _draw)]
