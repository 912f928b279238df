"""Tells the author of a widget whose buttons lead to a Mesa that the site does not have."""

from collections.abc import Collection

from rollerlib.authoring import DIRECTIVE_GAMES, fold

from ..shared.mistakes import Mistakes
from ..shared.page import Page

# A clock goes to whichever Mesa takes it.
_GAME_OF = {fold(word): game for word, game in DIRECTIVE_GAMES.items() if word != "relógio"}


def notice_hidden_games(page: Page, offered: Collection[str], mistakes: Mistakes) -> None:
    """Give one notice for a page that has any such widget, at the first."""
    for span in page.spans:
        game = _GAME_OF.get(span.name)
        if game and game not in offered:
            listed = ", ".join((*offered, game))
            mistakes.notice(
                page.path,
                span.line,
                "Os botões desta marca levam à Ficha ou à Mesa de um jogo que o site não oferece. "
                f"Para oferecê-lo, escreva em mkdocs.yml, sob “rollerlib”: games: [{listed}]",
            )
            return
