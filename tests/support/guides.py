"""The players' and the GMs' guides, and the names of controls that they put in bold."""

import re

from build_scripts.pages.read.game_passages import cut_game_passages
from build_scripts.pages.read.offered_games import GAME_IDS
from tests.support.checkout import ROOT

GUIDES = {
    name: cut_game_passages((ROOT / f"docs/guias/{name}.md").read_text("utf-8"), GAME_IDS)
    for name in ("jogadores", "mestres")
}

# JavaScript draws these, so only a browser reaches them. The engine draws every other name.
PAGE_CONTROLS = {
    "Baixar uma cópia",
    "Buscar",
    "Compartilhar",
    "Continuar",
    "Copiar",
    "Criar campanha",
    "Dados físicos",
    "Desfazer",
    "Importar um arquivo",
    "Manter a tela acesa",
    "Resumo",
    "Rolar",
}


def bold(text: str) -> list[str]:
    return re.findall(r"\*\*(.+?)\*\*", text)


def names_outside_the_steps(guide: str) -> set[str]:
    """The names in bold that are in none of a guide's numbered steps."""
    return set(bold(re.sub(r"(?m)^\d\. .*", "", GUIDES[guide])))
