"""All of a site's pages, checked and expanded together."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from .check.links import Targets, check_links
from .check.typos import check_slips
from .directives._expand import DIRECTIVES, expand
from .directives.rollable_tables.chips import mark_tables
from .index.definitions import notes_json, rules_json
from .index.reply_tables import attach_replies
from .index.search import drop_aliases, search_json
from .index.terms import find_terms, mark_terms
from .read.github_markdown import lay_out
from .read.missing_games import unlink_missing_games
from .read.scan import scan
from .read.sections import render
from .read.source import read_source
from .shared.catalog import build_index
from .shared.mistakes import Problems


@dataclass(frozen=True)
class Book:
    pages: dict[str, str]
    """Each page's Markdown, with widgets in place of directives."""
    files: dict[str, str]
    """The files made from the pages, by site path."""


def compile_book(
    sources: Mapping[str, str | bytes], folder: str = "docs", others: Collection[str] = ()
) -> Book:
    """Take each page as it was saved, by path, and the paths of the site's other files.

    Raises one `BuildError` that lists every mistake.
    """
    problems = Problems(folder)
    texts = {path: read_source(saved, path, problems) for path, saved in sources.items()}
    pages = []
    for path, text in unlink_missing_games(texts).items():
        pages.append(scan(mark_tables(text, path, problems), path))
        check_slips(pages[-1], DIRECTIVES, problems)
    index = build_index(pages, problems)
    terms = find_terms(pages, index, problems)
    expanded = {page.path: lay_out(expand(page, index, problems)) for page in pages}
    targets = Targets({path: render(text) for path, text in expanded.items()}, others)
    expanded = {
        page.path: check_links(page, expanded[page.path], targets, problems) for page in pages
    }
    problems.raise_any()
    rendered = {path: render(text) for path, text in expanded.items()}
    files = {
        "rules.json": rules_json(index),
        "assets/rv/notes.json": notes_json(index, terms, Targets(rendered, others)),
        "assets/rv/search.json": search_json(expanded),
    }
    marked = {path: mark_terms(drop_aliases(text), path, terms) for path, text in expanded.items()}
    return Book({path: attach_replies(text, files) for path, text in marked.items()}, files)
