"""A file's name in the site, which is the same whatever system saved the file."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import PurePosixPath

_MARKDOWN = re.compile(r"\.(?:md|markdown|mdown|mkdn|mkd)\Z", re.IGNORECASE)
# What Python puts in place of a byte that the system's encoding cannot read.
_UNREADABLE = re.compile("[\udc80-\udcff]")


def site_path(path: str) -> str:
    """The path with composed accents and, if it is a page's, ending in `.md`."""
    return _MARKDOWN.sub(".md", unicodedata.normalize("NFC", path))


def name_problems(files: Iterable[tuple[str, str]], own: Iterable[str], folder: str) -> list[str]:
    """Takes each file's path and where it is published, and the paths that the site itself needs.

    Case tells no two files apart, since it does not on macOS and Windows.
    """
    taken = {path.casefold(): "um arquivo do próprio site" for path in own}
    problems = []
    for path, target in sorted(files, key=lambda file: (file[1].count("/"), file[0])):
        place, key = f"{folder}/{path}", target.casefold()
        # A file and a folder cannot share a name either.
        rivals = (key, *map(str, PurePosixPath(key).parents))
        rival = next((taken[name] for name in rivals if name in taken), None)
        if _UNREADABLE.search(path):
            legible = _UNREADABLE.sub("?", place)
            problems.append(f"{legible}:1: O nome deste arquivo tem letras ilegíveis. Mude o nome.")
        elif rival:
            problems.append(f"{place}:1: {same_address(rival)}")
        taken.setdefault(key, place)
    return problems


def same_address(rival: str) -> str:
    return f"Este arquivo teria o mesmo endereço que {rival}. Mude o nome, ou apague a cópia."
