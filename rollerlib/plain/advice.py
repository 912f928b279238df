"""Refusals that show the player's own roll, rewritten for each thing that it could mean."""

from collections.abc import Iterable
from typing import NamedTuple

from rollerlib.core.refusal import Refused
from rollerlib.core.scanner import Scanner, Token

COMPARISON_SIGNS = frozenset("<>=≥≤")
TO_SEE_THE_TOTAL = "Para ver o total e comparar por conta própria"


class Way(NamedTuple):
    """A whole roll to write instead, and the words that say what it does."""

    purpose: str
    text: str

    def __str__(self) -> str:
        """The way as a sentence."""
        return f"{self.purpose}, escreva “{self.text}”."


class Unclear(Refused):
    """A refusal with ways out, which points at the text from `first` to `end` or the cursor.

    `read_plain` shows only the ways that it accepts, since a text may have a second mistake. So the
    reason must make sense with none.
    """

    def __init__(
        self, scanner: Scanner, first: Token, reason: str, ways: Iterable[Way], end: int = 0
    ) -> None:
        place = scanner.refuse(reason, first)
        super().__init__(reason, place.text, place.start, end or place.end)
        self.ways = tuple(ways)


def take_comparison(scanner: Scanner) -> str:
    """Move past a sign such as ">" or "≥", and give it in ASCII. With none, give the empty text."""
    signs = ""
    while scanner.peek().value in COMPARISON_SIGNS:
        signs += scanner.advance().value
    return {"≥": ">=", "=>": ">=", "≤": "<=", "=<": "<=", "==": "="}.get(signs, signs)
