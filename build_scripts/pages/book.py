"""Takes all of a site's pages through the four stages together."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from .check.hidden_games import notice_hidden_games
from .check.links import LinkTargets, check_links
from .check.remote_images import notice_remote_images
from .check.typos import check_typos
from .directives._expand import build_catalog, expand
from .directives._registry import all_directives
from .directives.diagrams.fences import draw_diagrams
from .directives.prose_dice.chips import add_dice_chips
from .directives.rollable_tables.chips import add_table_chips
from .directives.rollable_tables.copies import tell_copies_apart
from .directives.ruling import tie_marks
from .index.definitions import definitions_json
from .index.reply_tables import attach_reply_tables
from .index.rule_addresses import rules_json
from .index.search import drop_aliases, search_json
from .index.site_catalog import site_catalog, site_catalog_json
from .index.terms import find_terms, link_terms
from .read.drafts import saved_as_draft
from .read.embeds import embed_notes
from .read.game_passages import cut_game_passages
from .read.missing_games import without_missing_games
from .read.notes import Notes, read_notes
from .read.offered_games import offered_games
from .read.scan import scan
from .read.sections import render
from .read.source import read_source
from .read.tool_pages import with_their_tools
from .shared.mistakes import Mistakes
from .shared.settings import DEFAULT_SETTINGS, PageSettings


@dataclass(frozen=True)
class Book:
    pages: dict[str, str]
    """Each page's Markdown, with widgets in place of directives. A hidden page is not here."""
    files: dict[str, str]
    """The files made from the pages, by site path."""
    notices: list[str]
    """What the author should know, each starting with `file:line`."""
    private_files: frozenset[str]
    """The images and other files that only hidden pages and comments use."""


def compile_book(
    sources: Mapping[str, str | bytes],
    folder: str = "docs",
    others: Collection[str] = (),
    situation_files: Mapping[str, str | bytes] | None = None,
    left_out: Collection[str] = (),
    settings: PageSettings = DEFAULT_SETTINGS,
) -> Book:
    """Compile the `sources`, which are the pages as they were saved, by path.

    `others` are the paths of the site's other files, and `situation_files` are the search's files
    beside the pages. Links to the pages in `left_out` become plain words. One `BuildError` lists
    every mistake.
    """
    mistakes = Mistakes(folder, strict=settings.strict)

    # Read. Diagrams and rollable tables come first, because a scanned page's text cannot change.
    published = {path: saved for path, saved in sources.items() if not saved_as_draft(saved)}
    games = offered_games(published, settings.games)
    texts = {path: read_source(saved, path, mistakes) for path, saved in published.items()}
    texts = with_their_tools(without_missing_games(texts, games, left_out))
    notes = read_notes(texts, sources, others, mistakes)
    texts, front_matter = notes.texts, notes.front_matter
    texts = {path: draw_diagrams(text, path, mistakes) for path, text in texts.items()}
    pages = [scan(add_table_chips(text, path, mistakes), path) for path, text in texts.items()]

    # Check for typos.
    for page in pages:
        check_typos(page, all_directives(), mistakes)
        notice_hidden_games(page, games, mistakes)

    # Draw the directives. Links may lead to what they draw, so links are checked only now.
    catalog = build_catalog(pages, mistakes)
    catalog.listed = site_catalog(pages, front_matter, games)
    drawn = {page.path: expand(page, catalog, mistakes) for page in pages}
    targets = _link_targets(drawn, others, notes)
    drawn = {page.path: check_links(page, drawn[page.path], targets, mistakes) for page in pages}
    for path, text in texts.items():
        notice_remote_images(path, text, drawn[path], mistakes)

    # Index.
    terms = find_terms(pages, catalog, mistakes)
    situations = {
        path: cut_game_passages(read_source(saved, path, mistakes), games) or ""
        for path, saved in (situation_files or {}).items()
    }
    search = search_json(drawn, front_matter, situations, mistakes)
    mistakes.raise_any()
    targets = _link_targets(drawn, others, notes)
    files = {
        "rules.json": rules_json(catalog),
        "assets/rv/notes.json": definitions_json(catalog, terms, targets),
        "assets/rv/catalog.json": site_catalog_json(catalog.listed),
        "assets/rv/search.json": search,
    }
    drawn = {
        path: tell_copies_apart(embed_notes(text, path, targets.pages, notes.finder))
        for path, text in drawn.items()
    }
    # Dice in prose come last, so that the search and the definitions keep them as words.
    for path, own in front_matter.items():
        if settings.dice_in_text if own.dice_in_text is None else own.dice_in_text:
            drawn[path] = add_dice_chips(drawn[path])
    finished = {
        path: attach_reply_tables(link_terms(tie_marks(drop_aliases(text)), path, terms), files)
        for path, text in drawn.items()
    }
    return Book(finished, files, mistakes.notices, notes.private_files)


def _link_targets(drawn: Mapping[str, str], others: Collection[str], notes: Notes) -> LinkTargets:
    pages = {path: render(text) for path, text in drawn.items()}
    return LinkTargets(pages, others, notes.drafts, notes.finder)
