"""Reads the YAML between the two `---` lines at the top of a page."""

import re
from dataclasses import dataclass

import yaml

from ..shared.mistakes import Mistakes

FRONT_MATTER = re.compile(r"\A---[ \t]*\n.*?\n(?:---|\.\.\.)[ \t]*\n", re.DOTALL)

# A page may also open with a horizontal rule, which is no mistake.
_OPENS_WITH_A_SETTING = re.compile(r"---\s*[a-z_]+:")
_OPENS_WITH_ANY_NAME = re.compile(r"---[ \t]*\n[\w -]+:")
_ALIAS_KEYS = ("aliases", "alias", "permalink")


@dataclass(frozen=True)
class FrontMatter:
    """The page's settings that our own stages use."""

    description: str | None = None
    hidden_from_search: bool = False
    in_site_catalog: bool = True
    title: str | None = None
    aliases: tuple[str, ...] = ()
    """The page's other names, which a link may use."""
    is_broken: bool = False
    dice_in_text: bool | None = None
    """Whether dice in the page's prose become chips. With None, the site's setting decides."""


def read_front_matter(text: str, path: str, mistakes: Mistakes) -> FrontMatter:
    """Read a page's settings. Broken ones are a mistake, as MkDocs would print them as prose."""
    match = FRONT_MATTER.match(text)
    if match is None:
        if _OPENS_WITH_A_SETTING.match(text):
            mistakes.add_if_strict(
                path, 1, "Falta fechar o cabeçalho, com outra linha “---” abaixo dele."
            )
        return FrontMatter()
    try:
        # To YAML, the closing line starts a second, empty document.
        settings, *_ = yaml.safe_load_all(match[0])
    except (yaml.YAMLError, ValueError) as error:
        opening = _OPENS_WITH_A_SETTING if mistakes.strict else _OPENS_WITH_ANY_NAME
        is_settings = opening.match(text) is not None
        if is_settings:
            mark = getattr(error, "problem_mark", None)
            mistakes.add_if_strict(
                path,
                mark.line + 1 if mark else 1,
                "Não entendi o cabeçalho entre as linhas “---”. Ponha o texto entre aspas, "
                'como em: description: "Sorte: como usar".',
            )
        return FrontMatter(is_broken=is_settings)
    if not isinstance(settings, dict):
        return FrontMatter()
    return FrontMatter(
        description=next(iter(_texts(settings.get("description"))), None),
        title=next(iter(_texts(settings.get("title"))), None),
        aliases=tuple(name for key in _ALIAS_KEYS for name in _texts(settings.get(key))),
        hidden_from_search=settings.get("search") == {"exclude": True},
        in_site_catalog=settings.get("listar") is not False,
        dice_in_text=bool(settings["dice_in_text"]) if "dice_in_text" in settings else None,
    )


def without_front_matter(text: str) -> str:
    """The page with empty lines in place of its front matter."""
    return FRONT_MATTER.sub(lambda block: "\n" * block[0].count("\n"), text)


def _texts(value: object) -> list[str]:
    """A setting that holds one value, a list or nothing, as a list of texts."""
    values = value if isinstance(value, list) else [value]
    return [str(each) for each in values if each is not None]
