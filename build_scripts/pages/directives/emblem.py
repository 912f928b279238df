"""`emblema: jogo` draws a game's emblem."""

from rollerlib.authoring import GAME_SUMMARIES, fold

from ..shared.catalog import Catalog
from ..shared.directive import Directive
from ..shared.drawings import emblem
from ..shared.mistakes import Mistake
from ..shared.page import Page, Span


def _draw(span: Span, _page: Page, _catalog: Catalog) -> str:
    games = [game["id"] for game in GAME_SUMMARIES]
    if fold(span.argument) not in games:
        raise Mistake(f"Não existe o jogo “{span.argument}”. Use um destes: {', '.join(games)}.")
    return emblem(fold(span.argument))


DIRECTIVES = [Directive("emblema", _draw)]
