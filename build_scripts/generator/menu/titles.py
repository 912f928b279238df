"""Gives the menu's entries their titles, once MkDocs has read the pages."""

from collections.abc import Sequence

from mkdocs.structure import StructureItem
from mkdocs.structure.nav import Section
from mkdocs.structure.pages import Page

from .order import folder_title


def retitle(items: Sequence[StructureItem]) -> None:
    """A page's own `title` wins, and a new folder takes the title of its index page."""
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
