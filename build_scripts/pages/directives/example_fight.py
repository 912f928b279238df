"""`luta: Texto do botão` draws a chip that puts our example fight on the Mesa."""

import json

from rollerlib import api

from ..shared.catalog import Catalog
from ..shared.directive import Directive
from ..shared.markup import escape, tag
from ..shared.mistakes import Mistake
from ..shared.page import Page, Span


def _draw(span: Span, _page: Page, _catalog: Catalog) -> str:
    if not span.argument:
        raise Mistake("Falta o texto do botão: `luta: Começar a luta de exemplo`.")
    action = json.dumps(api.example_button(), ensure_ascii=False)
    return tag("button", escape(span.argument), type="button", class_="rv-chip", data_action=action)


DIRECTIVES = [Directive("luta", _draw)]
