"""Removes the links into a game whose folder the author has deleted, and to pages left out."""

import re
from collections.abc import Collection, Mapping
from functools import partial

from rollerlib.authoring import GAME_SUMMARIES

from ..shared.addresses import linked_file, split_link
from ..shared.page import RULE_LINK

_MARKDOWN_LINK = re.compile(r"(?<!!)\[(?P<words>[^\[\]]+)\]\((?P<link>[^)\s]+)\)(?:\{[^}\n]*\})?")


def unlink_missing_games(
    texts: Mapping[str, str], left_out: Collection[str] = ()
) -> Mapping[str, str]:
    """The pages, on the same lines, with each link to what is missing reduced to its words."""
    missing = [game["id"] for game in GAME_SUMMARIES if not _has_game(game["id"], texts)]
    prefixes = tuple(start for game in missing for start in (f"{RULE_LINK}{game}.", f"{game}/"))

    def unlink(origin: str, match: re.Match[str]) -> str:
        link = match["link"]
        target = link if link.startswith(RULE_LINK) else linked_file(split_link(link)[0], origin)
        return match["words"] if target.startswith(prefixes) or target in left_out else match[0]

    if not missing and not left_out:
        return texts
    return {path: _MARKDOWN_LINK.sub(partial(unlink, path), text) for path, text in texts.items()}


def _has_game(game: str, texts: Mapping[str, str]) -> bool:
    """Whether the site has the game's folder, or defines one of its rules in another."""
    return any(
        path.startswith(f"{game}/") or f"`regra: {game}." in text for path, text in texts.items()
    )
