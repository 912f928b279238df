"""Cuts from a page the passages that speak of a game which the site does not offer.

A passage runs from `<!-- só com sw -->` to `<!-- fim -->`, and may hold others. `sem` in place of
`com` asks for the opposite, and `jogos` stands for any game.
"""

import re
from collections.abc import Collection

from .front_matter import FRONT_MATTER
from .offered_games import GAME_IDS

_ANY_GAME = "jogos"
_OPENING = rf"<!-- só (com|sem) (?P<game>{'|'.join((*GAME_IDS, _ANY_GAME))}) -->"
_MARKER = re.compile(rf"{_OPENING}|<!-- fim -->")


def cut_game_passages(text: str, offered: Collection[str]) -> str | None:
    """The text without its markers and the passages that do not apply, or None if none is left.

    A line that goes comes back as a blank one at the next gap. So a table or a list stays in one
    piece, and what follows it keeps its line numbers.
    """
    if not re.search(_OPENING, text):
        return text
    lines: list[str] = []
    open_passages: list[bool] = []
    lines_owed = 0
    for line in text.split("\n"):
        is_in_a_cut = not all(open_passages)
        kept = _kept_part(line, open_passages, offered)
        if kept.strip():
            lines.append(kept)
        elif line.strip() or is_in_a_cut:
            lines_owed += 1
        else:
            lines.append(line)
        if not lines or not lines[-1].strip():
            lines += [""] * lines_owed
            lines_owed = 0
    left = "\n".join(lines)
    return left if FRONT_MATTER.sub("", f"{left}\n").strip() else None


def _kept_part(line: str, open_passages: list[bool], offered: Collection[str]) -> str:
    """What stays of a line. Its markers update `open_passages`, which says whether each applies."""
    kept, start = "", 0
    for marker in _MARKER.finditer(line):
        if all(open_passages):
            kept += line[start : marker.start()]
        start = marker.end()
        if game := marker["game"]:
            is_offered = bool(offered) if game == _ANY_GAME else game in offered
            open_passages.append(is_offered == (marker[1] == "com"))
        elif open_passages:
            open_passages.pop()
    return kept + line[start:] if all(open_passages) else kept
