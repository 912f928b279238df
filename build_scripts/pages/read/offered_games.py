"""Which of the bundled games a site offers, and which pages are those of a game that it hides."""

from collections.abc import Collection, Mapping

from rollerlib.authoring import GAME_SUMMARIES

from .source import read_quietly

GAME_IDS = tuple(game["id"] for game in GAME_SUMMARIES)


def offered_games(
    sources: Mapping[str, str | bytes], listed: tuple[str, ...] | None
) -> tuple[str, ...]:
    """The games that the site lists, or else those with a folder, or a rule defined in another."""
    if listed is not None:
        return listed
    return tuple(game for game in GAME_IDS if _has_pages(game, sources))


def hidden_pages(texts: Mapping[str, str], offered: Collection[str]) -> set[str]:
    """The pages of the games that are not offered.

    A folder with none of a game's rules or panels is the author's own, whatever its name.
    """
    hidden: set[str] = set()
    for game in set(GAME_IDS) - set(offered):
        hidden |= {path for path, text in texts.items() if defines_a_rule(game, text)}
        folder = {path for path in texts if path.startswith(f"{game}/")}
        if any(path in hidden or _shows_a_panel(game, texts[path]) for path in folder):
            hidden |= folder
    return hidden


def defines_a_rule(game: str, text: str) -> bool:
    return f"`regra: {game}." in text


def _shows_a_panel(game: str, text: str) -> bool:
    return f"`ficha: {game}`" in text or f"`mesa: {game}`" in text


def _has_pages(game: str, sources: Mapping[str, str | bytes]) -> bool:
    if any(path.startswith(f"{game}/") for path in sources):
        return True
    return any(defines_a_rule(game, read_quietly(saved)) for saved in sources.values())
