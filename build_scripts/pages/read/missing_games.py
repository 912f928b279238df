"""A table that plays one game may delete the other's folder."""

import re
from collections.abc import Mapping
from functools import partial

from ..shared.addresses import follow, split_link
from .scan import RULE_LINK

_GAMES = ("outline", "sw")
_LINK = re.compile(r"(?<!!)\[(?P<words>[^\[\]]+)\]\((?P<link>[^)\s]+)\)(?:\{[^}\n]*\})?")


def unlink_missing_games(texts: Mapping[str, str]) -> Mapping[str, str]:
    """The pages, on the same lines, with each link into a game that is wholly gone as its words."""
    gone = [game for game in _GAMES if not _is_there(game, texts)]
    starts = tuple(start for game in gone for start in (f"{RULE_LINK}{game}.", f"{game}/"))

    def unlink(origin: str, match: re.Match[str]) -> str:
        link = match["link"]
        target = link if link.startswith(RULE_LINK) else follow(split_link(link)[0], origin)
        return match["words"] if target.startswith(starts) else match[0]

    if not gone:
        return texts
    return {path: _LINK.sub(partial(unlink, path), text) for path, text in texts.items()}


def _is_there(game: str, texts: Mapping[str, str]) -> bool:
    """Its rules may have moved to another folder."""
    return any(
        path.startswith(f"{game}/") or f"`regra: {game}." in text for path, text in texts.items()
    )
