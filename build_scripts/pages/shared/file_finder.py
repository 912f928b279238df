"""Finds the file that a link means, by its path as on GitHub or by its name as in Obsidian."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from urllib.parse import unquote

from rollerlib.authoring import fold

from ...common.site_paths import site_path
from .addresses import address_of, linked_file


class FileFinder:
    """The files under the docs folder, by path. `aliases` are other names of some pages."""

    def __init__(self, paths: Collection[str], aliases: Mapping[str, Iterable[str]]) -> None:
        self._paths = set(paths)
        self._first_pages: dict[str, str] = {}
        self._names: dict[str, list[str]] = defaultdict(list)
        self._whole_names: dict[str, str] = {}
        for path in sorted(self._paths, key=lambda path: (path.count("/"), path)):
            for name in _names_of(path):
                self._whole_names.setdefault(name, path)
                for ending in _endings(name):
                    self._names[ending].append(path)
            folder = path
            while path.endswith(".md") and (folder := posixpath.dirname(folder)):
                self._first_pages.setdefault(folder, path)
        self._aliases = {_key(name): path for path, names in aliases.items() for name in names}

    def by_path(self, path: str, origin: str) -> str | None:
        """The file at a path from the page at `origin`. It may lack `.md`, or name a folder."""
        # On GitHub, "/" is the repository. In a site under a folder, it would be outside the site.
        from_file = re.sub(r"^/(docs/|docs$)?", "", linked_file(path, origin))
        # A link that was written for a published site starts from the page's address.
        from_address = linked_file(path, unquote(address_of(origin))).lstrip("/")
        for place in (from_file, from_address):
            stem = place.removesuffix(".html")
            indexes = (
                posixpath.normpath(f"./{place}/{name}") for name in ("index.md", "README.md")
            )
            for candidate in (place, f"{stem}.md", *indexes):
                if candidate in self._paths:
                    return candidate
        return self._first_pages.get(from_file)

    def by_name(self, name: str, origin: str) -> str | None:
        """The file of that name, in any folder and any case. Of several, the nearest."""
        key = _key(name)
        if matches := self._names.get(key):
            written = posixpath.basename(site_path(name)).removesuffix(".md")
            return min(matches, key=lambda path: _distance(path, written, key, origin))
        if key in self._aliases:
            return self._aliases[key]
        # The author may have copied one folder of a larger site, whose links start above it.
        if name.startswith("/") or linked_file(name, origin).startswith("../"):
            return next(filter(None, map(self._whole_names.get, _endings(key))), None)
        return None


def _key(name: str) -> str:
    inside = re.sub(r"^(\.{0,2}/)+|/+$", "", site_path(name.strip()))
    return fold(re.sub(r"\.(md|html)$", "", inside))


def _names_of(path: str) -> list[str]:
    """A file's name with its folders. An index page also goes by its folder's."""
    folder, file = posixpath.split(path)
    if folder and file in {"index.md", "README.md"}:
        return [_key(path), _key(folder)]
    return [_key(path)]


def _endings(name: str) -> list[str]:
    parts = name.split("/")
    return ["/".join(parts[start:]) for start in range(len(parts))]


def _distance(path: str, written: str, key: str, origin: str) -> tuple[bool, bool, bool, int]:
    """Sorts first the exact spelling, then the page's own folder, then the whole path."""
    folder, file = posixpath.split(path)
    shared = posixpath.commonpath([folder, posixpath.dirname(origin)])
    return (
        file.removesuffix(".md") != written,
        folder != posixpath.dirname(origin),
        _key(path) != key,
        -len(shared),
    )
