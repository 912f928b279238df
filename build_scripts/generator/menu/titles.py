"""What the menu needs once the pages are read: their titles, and folding if they are many."""

from collections.abc import Sequence
from itertools import groupby

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure import StructureItem
from mkdocs.structure.nav import Navigation, Section
from mkdocs.structure.pages import Page

from .order import folder_title

_WHOLE_UP_TO = 100
_IN_A_GROUP = 20


def retitle(items: Sequence[StructureItem]) -> None:
    """Once the pages are read: a page's own `title` wins, and a new folder takes its index's."""
    for item in items:
        if isinstance(item, Section):
            retitle(item.children)
            first = item.children[0]
            if (
                isinstance(first, Page)
                and first.is_index
                and first.title != first.file.name.capitalize()
                and item.title == folder_title(first.file.src_uri.rpartition("/")[0])
            ):
                item.title = first.title or item.title
        elif isinstance(item, Page):
            # MkDocs takes a heading only if nothing comes before it, not even a comment.
            heading = next((link.title for link in item.toc if link.level == 1), None)
            listed = vars(item).get("title")
            item.title = str(item.meta.get("title") or listed or heading or item.title)


def fold_if_large(nav: Navigation, config: MkDocsConfig) -> None:
    """With the whole menu in every page, a site would grow with the square of its pages.

    So a large site's page lists only its own branch, and long runs of pages become branches.
    """
    if len(nav.pages) > _WHOLE_UP_TO:
        features = [each for each in config.theme["features"] if each != "navigation.sections"]
        config.theme["features"] = [*features, "navigation.prune"]
        nav.items[:] = _grouped(nav.items, None)


def _grouped(items: Sequence[StructureItem], parent: Section | None) -> list[StructureItem]:
    folded: list[StructureItem] = []
    for plain, run in groupby(items, lambda item: isinstance(item, Page) and not item.is_index):
        alike = list(run)
        if plain and len(alike) > 2 * _IN_A_GROUP:
            starts = range(0, len(alike), _IN_A_GROUP)
            alike = [_group(alike[at : at + _IN_A_GROUP], parent) for at in starts]
        folded += alike
    for item in items:
        if isinstance(item, Section):
            item.children = _grouped(item.children, item)
    return folded


def _group(pages: list[StructureItem], parent: Section | None) -> Section:
    section = Section(" – ".join(str(page.title) for page in pages[:: len(pages) - 1 or 1]), pages)
    section.parent = parent
    for page in pages:
        page.parent = section
    return section
