"""The pages that the site's own buttons lead to, such as the Mesa and the history.

A site may have its own file for each. One that it lacks is written from the list here.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from rollerlib.authoring import fold, game_summaries

LIVE_PAGE = "mesa/ao-vivo.md"
SWITCHES_PAGE = "mesa/decisoes.md"


@dataclass(frozen=True)
class ToolPage:
    title: str
    directive: str
    introduction: str = ""

    def markdown(self) -> str:
        body = filter(None, (f"# {self.title}", self.introduction, f"`{self.directive}`"))
        return "---\nhide: [toc, footer]\n---\n\n" + "\n\n".join(body) + "\n"


_OF_EVERY_SITE = {
    LIVE_PAGE: ToolPage("Mesa ao vivo", "mesa: ao vivo"),
    "mesa/historico.md": ToolPage("Histórico", "mesa: histórico"),
    "mesa/receber.md": ToolPage(
        "Receber um link",
        "mesa: receber",
        "Você vê o que chegou antes de aceitar. Se um link trouxe você até aqui e nada abriu, ele "
        "foi cortado no caminho: peça que o enviem de novo.",
    ),
    "mesa/campanhas.md": ToolPage(
        "Campanhas e cópia de segurança",
        "mesa: campanhas",
        "Tudo fica guardado **neste navegador**.",
    ),
}
_SWITCHES = ToolPage(
    "Decisões da mesa", "mesa: decisões", "A primeira opção de cada decisão é a nossa leitura."
)


def tool_pages(offered: Collection[str]) -> dict[str, ToolPage]:
    """The pages that a site with these games needs, by path."""
    pages = dict(_OF_EVERY_SITE)
    for game in game_summaries(offered):
        game_id = game["id"]
        of_game = f" de {game['name']}" if game_id in offered else ""
        if game["has_ficha"]:
            pages[f"{game_id}/ficha.md"] = ToolPage(f"Ficha{of_game}", f"ficha: {game_id}")
        if game["has_mesa"]:
            pages[f"{game_id}/mesa.md"] = ToolPage(f"Mesa{of_game}", f"mesa: {game_id}")
        if game["has_switches"]:
            pages[SWITCHES_PAGE] = _SWITCHES
    return pages


def with_their_tools(texts: Mapping[str, str]) -> dict[str, str]:
    """The pages, where an author's own at the address of a tool ends with that tool."""
    completed = dict(texts)
    for path, page in _OF_EVERY_SITE.items():
        if path in texts and fold(page.directive) not in fold(texts[path]):
            completed[path] += f"\n\n`{page.directive}`\n"
    return completed
