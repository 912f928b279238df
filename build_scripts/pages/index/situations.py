"""Reads `page.busca.txt`, where an author lists the situations that each rule of `page.md` answers.

A line that starts with `#` names a result of the search. Each line under it is one situation.
"""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from rollerlib.authoring import fold

from ..shared.mistakes import Mistakes

SITUATIONS_SUFFIX = ".busca.txt"


def read_situations(
    files: Mapping[str, str], page: str, titles: Iterable[str], mistakes: Mistakes
) -> dict[str, list[str]]:
    """The situations beside a page, by title. `titles` are those of the page's results."""
    path = page.removesuffix(".md") + SITUATIONS_SUFFIX
    if path not in files:
        return {}
    known = {fold(title): title for title in titles}
    situations: dict[str, list[str]] = {}
    current: list[str] | None = None
    for number, written in enumerate(files[path].split("\n"), 1):
        line = " ".join(written.split())
        if line.startswith("#"):
            title = line.lstrip("# ")
            if fold(title) in known:
                current = situations.setdefault(known[fold(title)], [])
            else:
                mistakes.add(path, number, _unknown_title(title, page, known))
                current = []
        elif line and current is None:
            mistakes.add(path, number, "Comece pelo título de uma regra, como em “# Sorte”.")
            current = []
        elif line and current is not None:
            current.append(line)
    return situations


def _unknown_title(title: str, page: str, known: Mapping[str, str]) -> str:
    problem = f"A busca não tem “{title}” em {page}."
    if close := get_close_matches(fold(title), known, n=1):
        return f"{problem} Você quis dizer “{known[close[0]]}”?"
    return f"{problem} Use um título dessa página, ou apague esta linha e as situações dela."
