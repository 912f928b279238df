"""Reads the order of a book's chapters from the list of links on its index page."""

import posixpath
from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from ...pages.read.sections import render
from ...pages.shared.addresses import EXTERNAL_LINK, split_link
from ...pages.shared.file_finder import FileFinder
from .order import is_index

_LISTING_TAGS = {"li", "td", "h2", "h3", "h4"}


def reading_order(pages: Mapping[str, str]) -> list[str]:
    """The pages and folders that index pages list under their own folder, in that order.

    `pages` are the drawn pages, by path. A folder's own index decides before those above it.
    """
    finder = FileFinder(pages, {})
    listed: list[str] = []
    for index in sorted(filter(is_index, pages), key=lambda path: -path.count("/")):
        folder = index.removesuffix(posixpath.basename(index))
        links = _listed_links(render(pages[index]).root)
        targets = dict.fromkeys(finder.by_path(split_link(link)[0], index) for link in links)
        chapters = [path for path in targets if path and path != index and path.startswith(folder)]
        if len(chapters) > 1:
            listed += (step for path in chapters for step in _steps(folder, path))
    return list(dict.fromkeys(listed))


def _listed_links(root: Element) -> Iterator[str]:
    """The links in lists, tables and headings, or in a paragraph that has little else."""
    for element in root.iter():
        if element.tag in _LISTING_TAGS or (element.tag == "p" and _is_only_links(element)):
            links = (link.get("href", "") for link in element.iter("a"))
            yield from (link for link in links if not EXTERNAL_LINK.match(link))


def _is_only_links(paragraph: Element) -> bool:
    between = "".join([paragraph.text or "", *(child.tail or "" for child in paragraph)])
    return not any(map(str.isalpha, between))


def _steps(folder: str, path: str) -> list[str]:
    """Each folder on the way down to a page, and then the page."""
    parts = path.removeprefix(folder).split("/")
    return [folder + "/".join(parts[:count]) for count in range(1, len(parts) + 1)]
