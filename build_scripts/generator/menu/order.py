"""The menu: a preferred order, fitted to the pages that there are."""

import posixpath
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from rollerlib.api import fold

from ...common.site_paths import site_path

Entry = str | dict[str, "str | list[Entry]"]
"""As in `nav` of mkdocs.yml: a path, or a title with a path, an address or more entries."""

_INDEXES = ("index.md", "README.md")


@dataclass
class _Item:
    title: str | None
    path: str = ""
    children: list["_Item"] = field(default_factory=list)
    closing: bool = False
    """A listed section with no index page, such as the credits'. New folders go before it."""


def fit_nav(
    order: Sequence[Entry], pages: Collection[str], hidden: Collection[str] = ()
) -> list[Entry]:
    """Drop from `order` the pages that are gone, and add those that it lacks, unless `hidden`.

    A new page follows the pages of its folder, and a new folder follows the folders that have an
    index page. New entries go by their files' names, so a number in front sets their order.
    """
    items = _read(order, pages)
    listed = {item.path for level in _levels(items) for item in level}
    for path in sorted(set(pages) - listed - set(hidden), key=_by_name):
        level = _level_of(posixpath.dirname(path), items)
        after = [n + 1 for n, item in enumerate(level) if item.path]
        level.insert(0 if _is_index(path) else max(after, default=0), _Item(None, path))
    return _write(items)


def folder_title(folder: str) -> str:
    """“02-regras_da_casa” is “Regras da casa”."""
    name = posixpath.basename(folder)
    words = " ".join(re.sub(r"^\d+[-_]|[-_]", " ", name).split()) or name
    return words[:1].upper() + words[1:]


def _read(entries: Sequence[Entry], pages: Collection[str]) -> list[_Item]:
    items = []
    for entry in entries:
        ((title, target),) = entry.items() if isinstance(entry, dict) else [(None, entry)]
        if not isinstance(target, str):
            if children := _read(target, pages):
                items.append(_Item(title, "", children, closing=not _is_index(children[0].path)))
        elif (path := posixpath.normpath(site_path(target))) in pages:
            items.append(_Item(title, path))
        elif not path.endswith(".md") or "://" in target:
            items.append(_Item(title, target))
    return items


def _write(items: Sequence[_Item]) -> list[Entry]:
    return [
        item.path if item.title is None else {item.title: item.path or _write(item.children)}
        for item in items
    ]


def _levels(items: list[_Item]) -> Iterator[list[_Item]]:
    yield items
    for item in items:
        if item.children:
            yield from _levels(item.children)


def _level_of(folder: str, items: list[_Item]) -> list[_Item]:
    """The list that holds a folder's pages, which is added if there is none."""
    if not folder:
        return items
    for level in _levels(items):
        if any(posixpath.dirname(item.path) == folder for item in level):
            return level
    parent = _level_of(posixpath.dirname(folder), items)
    title = folder_title(folder)
    for item in parent:
        if item.title == title and item.children:
            return item.children
    section = _Item(title)
    after = [n + 1 for n, item in enumerate(parent) if not item.closing]
    parent.insert(max(after, default=0), section)
    return section.children


def _is_index(path: str) -> bool:
    return posixpath.basename(path) in _INDEXES


def _by_name(path: str) -> list[tuple[bool, str, str]]:
    """A folder's pages come before its folders, and 2 before 10."""
    parts = path.removesuffix(".md").split("/")
    return [
        (n < len(parts), re.sub(r"\d+", lambda number: number[0].zfill(12), fold(part)), part)
        for n, part in enumerate(parts, start=1)
    ]
