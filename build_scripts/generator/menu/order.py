"""Fits the menu's preferred order to the pages that the site has."""

import posixpath
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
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
    added_for: str = ""
    """The page or folder that this was added for, if the preferred order lacked it."""


def fit_menu(
    order: Sequence[Entry],
    pages: Collection[str],
    hidden: Collection[str] = (),
    chapters: Sequence[str] = (),
) -> list[Entry]:
    """Drop from `order` the pages that are gone, and add those that it lacks, unless `hidden`.

    A new page follows the pages of its folder, and a new folder follows the folders that have an
    index page. New entries go by their files' names, so a number in front sets their order.
    Those with no number go by their order in `chapters`, and the rest come after them.
    """
    items = _to_items(order, pages)
    listed = {item.path for level in _levels(items) for item in level}
    for path in sorted(set(pages) - listed - set(hidden), key=_sort_key):
        level = _level_of(posixpath.dirname(path), items)
        after = [n + 1 for n, item in enumerate(level) if item.path]
        level.insert(
            0 if is_index(path) else max(after, default=0), _Item(None, path, added_for=path)
        )
    ranks = {path: rank for rank, path in enumerate(chapters)}
    for level in _levels(items):
        _sort_as_chapters(level, ranks)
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
                items.append(_Item(title, "", children, stays_last=not is_index(children[0].path)))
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
    section = _Item(title, added_for=folder)
    after = [n + 1 for n, item in enumerate(parent) if not item.stays_last]
    parent.insert(max(after, default=0), section)
    return section.children


def _sort_as_chapters(level: list[_Item], ranks: Mapping[str, int]) -> None:
    """Reorder a level's added entries among themselves."""
    slots = [n for n, item in enumerate(level) if item.added_for and not is_index(item.path)]
    added = [level[n] for n in slots]
    if not any(item.added_for in ranks for item in added):
        return

    def rank(item: _Item) -> int:
        is_numbered = posixpath.basename(item.added_for)[0].isdigit()
        return -1 if is_numbered else ranks.get(item.added_for, len(ranks))

    for slot, item in zip(slots, sorted(added, key=rank), strict=True):
        level[slot] = item


def is_index(path: str) -> bool:
    return posixpath.basename(path) in _INDEX_NAMES


def _sort_key(path: str) -> list[tuple[bool, str, str]]:
    """The key that sorts a folder's pages before its folders, and 2 before 10."""
    parts = path.removesuffix(".md").split("/")
    return [
        (n < len(parts), re.sub(r"\d+", lambda number: number[0].zfill(12), fold(part)), part)
        for n, part in enumerate(parts, start=1)
    ]
