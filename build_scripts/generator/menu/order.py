"""Fits the menu's preferred order to the pages that the site has."""

import posixpath
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from rollerlib.authoring import fold

from ...common.site_paths import site_path

Entry = str | dict[str, "str | list[Entry]"]
"""An entry of `nav` in mkdocs.yml: a path, or a title with a path, an address or more entries."""

_INDEX_NAMES = ("index.md", "README.md")


@dataclass
class _Item:
    title: str | None
    path: str = ""
    children: list["_Item"] = field(default_factory=list)
    stays_last: bool = False
    """Whether new folders go before this: a listed section with no index page, as the credits."""


def fit_menu(
    order: Sequence[Entry], pages: Collection[str], hidden: Collection[str] = ()
) -> list[Entry]:
    """Drop from `order` the pages that are gone, and add those that it lacks, unless `hidden`.

    A new page follows the pages of its folder, and a new folder follows the folders that have an
    index page. New entries go by their files' names, so a number in front sets their order.
    """
    items = _to_items(order, pages)
    listed = {item.path for level in _levels(items) for item in level}
    for path in sorted(set(pages) - listed - set(hidden), key=_sort_key):
        level = _level_of(posixpath.dirname(path), items)
        after = [n + 1 for n, item in enumerate(level) if item.path]
        level.insert(0 if _is_index(path) else max(after, default=0), _Item(None, path))
    return _to_entries(items)


def folder_title(folder: str) -> str:
    """A folder's title from its name: “02-regras_da_casa” gives “Regras da casa”."""
    name = posixpath.basename(folder)
    words = " ".join(re.sub(r"^\d+[-_]|[-_]", " ", name).split()) or name
    return words[:1].upper() + words[1:]


def _to_items(entries: Sequence[Entry], pages: Collection[str]) -> list[_Item]:
    items = []
    for entry in entries:
        ((title, target),) = entry.items() if isinstance(entry, dict) else [(None, entry)]
        if not isinstance(target, str):
            if children := _to_items(target, pages):
                items.append(_Item(title, "", children, stays_last=not _is_index(children[0].path)))
        elif (path := posixpath.normpath(site_path(target))) in pages:
            items.append(_Item(title, path))
        elif not path.endswith(".md") or "://" in target:
            items.append(_Item(title, target))
    return items


def _to_entries(items: Sequence[_Item]) -> list[Entry]:
    return [
        item.path if item.title is None else {item.title: item.path or _to_entries(item.children)}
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
    after = [n + 1 for n, item in enumerate(parent) if not item.stays_last]
    parent.insert(max(after, default=0), section)
    return section.children


def _is_index(path: str) -> bool:
    return posixpath.basename(path) in _INDEX_NAMES


def _sort_key(path: str) -> list[tuple[bool, str, str]]:
    """The key that sorts a folder's pages before its folders, and 2 before 10."""
    parts = path.removesuffix(".md").split("/")
    return [
        (n < len(parts), re.sub(r"\d+", lambda number: number[0].zfill(12), fold(part)), part)
        for n, part in enumerate(parts, start=1)
    ]
