"""Spells a file's path in the site the same whatever system saved it, and finds clashes."""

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


def is_windows_file(path: str) -> bool:
    """Whether this is one of the hidden files that Windows leaves in any folder that it shows."""
    return PurePosixPath(path).name.casefold() in {"thumbs.db", "ehthumbs.db", "desktop.ini"}


def name_mistakes(
    files: Iterable[tuple[str, str]], reserved: Iterable[str], folder: str
) -> dict[str, str]:
    """The message for each saved path that is unreadable or clashes.

    `files` pairs each saved path with its published one, and the site itself needs the `reserved`
    paths. Names that differ only in case clash, since they do on macOS and Windows.
    """
    taken = {path.casefold(): "um arquivo do próprio site" for path in reserved}
    mistakes = {}
    for path, target in sorted(files, key=lambda file: (file[1].count("/"), file[0])):
        place, key = f"{folder}/{path}", target.casefold()
        # A file and a folder cannot share a name either.
        clashing_paths = (key, *map(str, PurePosixPath(key).parents))
        other = next((taken[name] for name in clashing_paths if name in taken), None)
        if _UNREADABLE.search(path):
            legible = _UNREADABLE.sub("?", place)
            mistakes[path] = f"{legible}:1: O nome deste arquivo tem letras ilegíveis. Mude o nome."
        elif other:
            mistakes[path] = f"{place}:1: {same_address_message(other)}"
        taken.setdefault(key, place)
    return mistakes


def same_address_message(other: str) -> str:
    return f"Este arquivo teria o mesmo endereço que {other}. Mude o nome, ou apague a cópia."
