"""Reads the YAML between the two `---` lines at the top of a page."""

import re
from dataclasses import dataclass

import yaml

from ..shared.mistakes import Mistakes

FRONT_MATTER = re.compile(r"\A---[ \t]*\n.*?\n(?:---|\.\.\.)[ \t]*\n", re.DOTALL)

# A page may also open with a horizontal rule, which is no mistake.
_OPENS_WITH_A_SETTING = re.compile(r"---\s*[a-z_]+:")


@dataclass(frozen=True)
class FrontMatter:
    """The page's settings that our own stages use."""

    description: str | None = None
    hidden_from_search: bool = False
    in_site_catalog: bool = True


def read_front_matter(text: str, path: str, mistakes: Mistakes) -> FrontMatter:
    """Read a page's settings. Broken ones are a mistake, as MkDocs would print them as prose."""
    match = FRONT_MATTER.match(text)
    if match is None:
        if _OPENS_WITH_A_SETTING.match(text):
            mistakes.add(path, 1, "Falta fechar o cabeçalho, com outra linha “---” abaixo dele.")
        return FrontMatter()
    try:
        # To YAML, the closing line starts a second, empty document.
        settings, *_ = yaml.safe_load_all(match[0])
    except (yaml.YAMLError, ValueError) as error:
        if _OPENS_WITH_A_SETTING.match(text):
            mark = getattr(error, "problem_mark", None)
            mistakes.add(
                path,
                mark.line + 1 if mark else 1,
                "Não entendi o cabeçalho entre as linhas “---”. Ponha o texto entre aspas, "
                'como em: description: "Sorte: como usar".',
            )
        return FrontMatter()
    if not isinstance(settings, dict):
        return FrontMatter()
    return FrontMatter(
        description=str(settings["description"]) if "description" in settings else None,
        hidden_from_search=settings.get("search") == {"exclude": True},
        in_site_catalog=settings.get("listar") is not False,
    )
