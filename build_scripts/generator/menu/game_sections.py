"""The games' sections of the menu. Each game lists its pages, in `rollerlib/games/<game>`."""

from collections.abc import Collection, Sequence

from rollerlib.authoring import GAME_SUMMARIES, MENUS, MenuPage

from .order import Entry

# A section with no page would leave the menu. This one holds its place for the folder's others.
_SHORTEST_MENU = (MenuPage("index.md"),)


def with_game_sections(order: Sequence[Entry], offered: Collection[str]) -> list[Entry]:
    """The menu's `order` with a section for each offered game, after the home page."""
    home, *others = order
    games = (game for game in GAME_SUMMARIES if game["id"] in offered)
    sections: list[Entry] = [{game["name"]: _entries(game["id"])} for game in games]
    return [home, *sections, *others]


def _entries(game_id: str) -> list[Entry]:
    entries: list[Entry] = []
    for page in MENUS[game_id] or _SHORTEST_MENU:
        path = f"{game_id}/{page.file}"
        entries.append({page.title: path} if page.title else path)
    return entries
