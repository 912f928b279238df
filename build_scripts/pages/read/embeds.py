"""Puts a copy of a note, or of one of its sections or blocks, where `![[note]]` is alone on a line.

The copy is of the drawn page, so a rule or a foe in it is still defined only once.
"""

import posixpath
import re
from collections.abc import Mapping
from copy import deepcopy
from urllib.parse import urljoin
from xml.etree.ElementTree import Element, SubElement, tostring

from ..shared.addresses import (
    EXTERNAL_LINK,
    address_of,
    linked_file,
    relative_address,
    split_link,
    with_anchor,
)
from ..shared.file_finder import FileFinder
from .element_tree import NO_LINK
from .prose import replace_in_prose
from .sections import RenderedPage
from .wikilinks import EMBED_MARK

_EMBED = re.compile(rf"\[([^\[\]\n]*)\]\(([^\s()]+)\){re.escape(EMBED_MARK)}")
_BEFORE_A_BLOCK = re.compile(r"[ \t>]*(?:(?:[-+*]|\d+[.)]) +)?")
_HEADING = re.compile(r"h[1-6]")
# Notes that embed each other could multiply without end. Past these, an embed stays a link.
_MAX_DEPTH = 5
_MAX_INNER_COPIES = 100


def embed_notes(
    drawn: str, path: str, pages: Mapping[str, RenderedPage], finder: FileFinder
) -> str:
    """The drawn page, whose links have been checked, with its embeds filled in."""
    copier = _Copier(path, pages, finder)

    def embed(match: re.Match[str]) -> str:
        before = drawn[drawn.rfind("\n", 0, match.start()) + 1 : match.start()]
        after = drawn[match.end() :].partition("\n")[0]
        if match[2] == NO_LINK or after.strip() or not _BEFORE_A_BLOCK.fullmatch(before):
            return match[0]
        box = copier.copy(match[2], path, ((path, ""),))
        if box is None:
            return match[0]
        return tostring(box, "unicode", method="html").replace("\n", "&#10;")

    return replace_in_prose(_EMBED, embed, drawn)


class _Copier:
    """Copies parts of other pages for the page at `host`."""

    def __init__(self, host: str, pages: Mapping[str, RenderedPage], finder: FileFinder) -> None:
        self._host, self._pages, self._finder = host, pages, finder
        self._inner_copies = 0

    def copy(self, link: str, origin: str, within: tuple[tuple[str, str], ...]) -> Element | None:
        """The box for a link, or None if it would be inside itself. `within` are the outer ones."""
        written, anchor = split_link(link)
        path = linked_file(written, origin)
        if (path, anchor) in within or path not in self._pages or len(within) > _MAX_DEPTH:
            return None
        box = Element("div", {"class": "rv-embed", "data-search-exclude": ""})
        box.extend(deepcopy(_part(self._pages[path].root, anchor)))
        self._adapt(box, path, (*within, (path, anchor)))
        address = with_anchor(relative_address(path, self._host), anchor)
        source = SubElement(box, "a", {"class": "rv-embed-source", "href": address})
        source.text = f"Abrir {posixpath.basename(path).removesuffix('.md')}"
        return box

    def _adapt(self, parent: Element, path: str, within: tuple[tuple[str, str], ...]) -> None:
        """Make copied elements work in the host: its anchors stay its own, and links lead back."""
        for position, element in enumerate(parent):
            if _is_lone_embed(parent, element) and self._inner_copies < _MAX_INNER_COPIES:
                self._inner_copies += 1
                if (box := self.copy(element.attrib["href"], path, within)) is not None:
                    box.tail, parent[position] = element.tail, box
                    parent.tag = "div" if parent.tag == "p" else parent.tag
                    continue
            # The theme gives a page its title only if the page has none.
            if element.tag == "h1":
                element.tag = "h2"
            for name in ("id", "data-rule", "data-ruling-id", "data-term-id"):
                element.attrib.pop(name, None)
            for name in {"href", "src"} & element.attrib.keys():
                element.set(name, self._from_host(element.attrib[name], path))
            self._adapt(element, path, within)

    def _from_host(self, link: str, origin: str) -> str:
        if EXTERNAL_LINK.match(link):
            return link
        path, anchor = split_link(link)
        if target := self._finder.by_path(path, origin):
            return with_anchor(relative_address(target, self._host), anchor)
        to_root = relative_address("index.md", self._host)
        return to_root + urljoin(address_of(origin), link)


def _is_lone_embed(parent: Element, element: Element) -> bool:
    if element.tag != "a" or element.get("class") != "rv-embed" or parent.tag not in {"p", "li"}:
        return False
    return not (element.tail or "").partition("\n")[0].strip()


def _part(root: Element, anchor: str) -> list[Element]:
    """A whole page, a heading with all that is under it, or the block that has an id."""
    if not anchor:
        return list(root)
    for parent in root.iter():
        for position, element in enumerate(parent):
            if element.get("id") != anchor:
                continue
            if element.tag == "li":
                items = Element(parent.tag)
                items.append(element)
                return [items]
            if not _HEADING.fullmatch(element.tag):
                return [element]
            section = [element]
            for later in parent[position + 1 :]:
                ends = _HEADING.fullmatch(later.tag) and later.tag <= element.tag
                if ends or later.get("class") == "footnote":
                    break
                section.append(later)
            return section
    return []
