"""All of a site's pages, checked and expanded together."""

from collections.abc import Mapping
from dataclasses import dataclass

from .expand import expand
from .index import build_index
from .notes import notes_json, rules_json
from .problems import Problems
from .scan import scan


@dataclass(frozen=True)
class Book:
    pages: dict[str, str]
    """Each page's Markdown, with widgets in place of directives."""
    files: dict[str, str]
    """The files made from the pages, by site path."""


def compile_book(sources: Mapping[str, str], folder: str = "docs") -> Book:
    """Take each page's Markdown, by path. Raises one `BuildError` that lists every mistake."""
    problems = Problems(folder)
    pages = [scan(text, path) for path, text in sources.items()]
    index = build_index(pages, problems)
    expanded = {page.path: expand(page, index, problems) for page in pages}
    problems.raise_any()
    files = {"rules.json": rules_json(index), "assets/rv/notes.json": notes_json(index)}
    return Book(expanded, files)
