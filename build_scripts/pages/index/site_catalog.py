"""Writes the site's catalog: the directives that the engine's panels offer, such as `inimigo:`."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict

from rollerlib.authoring import GAME_DIRECTIVES, MENUS, Listed, SiteCatalog, fold

from ..read.front_matter import FrontMatter
from ..shared.addresses import address_of
from ..shared.page import Page

_LISTED_WORDS = {fold(each.word): each.word for each in GAME_DIRECTIVES if each.listed}
_GAMES_OWN_PAGES = {f"{game}/{page.file}" for game, menu in MENUS.items() for page in menu}


def site_catalog(
    pages: Sequence[Page], front_matter: Mapping[str, FrontMatter], games: tuple[str, ...]
) -> SiteCatalog:
    """Every listed directive, with those of the games' own pages first."""
    entries = (
        Listed(
            word=_LISTED_WORDS[span.name],
            text=" ".join(span.argument.split()),
            page=page.headings[0].title if page.headings else page.path,
        )
        for page in sorted(pages, key=lambda page: (page.path not in _GAMES_OWN_PAGES, page.path))
        if front_matter[page.path].in_site_catalog
        for span in page.spans
        if span.name in _LISTED_WORDS
    )
    live_pages = (
        address_of(page.path)
        for page in pages
        for span in page.spans
        if (span.name, fold(span.argument)) == ("mesa", "ao vivo")
    )
    return SiteCatalog(tuple(entries), next(live_pages, ""), games)


def site_catalog_json(catalog: SiteCatalog) -> str:
    """The catalog as the engine gets it."""
    return json.dumps(asdict(catalog), ensure_ascii=False, separators=(",", ":"))
