"""Folds a large site's menu. With all of it in every page, a site grows with its pages squared."""

from collections.abc import Sequence
from itertools import groupby

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure import StructureItem
from mkdocs.structure.nav import Navigation, Section
from mkdocs.structure.pages import Page

_MAX_UNFOLDED_PAGES = 100
_GROUP_SIZE = 20


def fold_if_large(nav: Navigation, config: MkDocsConfig) -> None:
    """Make each page of a large site list only its own branch, and group long runs of pages."""
    if len(nav.pages) > _MAX_UNFOLDED_PAGES:
        features = [each for each in config.theme["features"] if each != "navigation.sections"]
        config.theme["features"] = [*features, "navigation.prune"]
        nav.items[:] = _grouped(nav.items, None)


def _grouped(items: Sequence[StructureItem], parent: Section | None) -> list[StructureItem]:
    folded: list[StructureItem] = []
    for are_pages, run in groupby(items, lambda item: isinstance(item, Page) and not item.is_index):
        entries = list(run)
        if are_pages and len(entries) > 2 * _GROUP_SIZE:
            starts = range(0, len(entries), _GROUP_SIZE)
            entries = [_group(entries[start : start + _GROUP_SIZE], parent) for start in starts]
        folded += entries
    for item in items:
        if isinstance(item, Section):
            item.children = _grouped(item.children, item)
    return folded


def _group(pages: list[StructureItem], parent: Section | None) -> Section:
    title = str(pages[0].title)
    if len(pages) > 1:
        title += f" – {pages[-1].title}"
    section = Section(title, pages)
    section.parent = parent
    for page in pages:
        page.parent = section
    return section
