"""Bounds on the structure of a JSON text, which are checked before the text is parsed."""

import re
from collections.abc import Iterator

from rollerlib.core.refusal import Refused

# In a browser, deep recursion in the parser would overflow a stack that Python cannot see.
_MAX_DEPTH = 100
# A mark is a comma or an opening bracket. A campaign with every list full has fewer than this.
_MAX_MARKS = 2_000_000
# The history has no limit on its lines, so each line brings its own allowance.
_MARKS_PER_LINE = 10

_PIECE_LENGTH = 500_000
_NOT_BRACKETS = re.compile(r"[^\[\]{}]+")


def check_structure(text: str) -> None:
    """Refuse a text with more values, or with deeper ones, than a campaign can have."""
    marks_left = _MAX_MARKS + _MARKS_PER_LINE * text.count('"at"')
    pieces = []
    for piece in _outside_strings(text):
        marks_left -= piece.count(",") + piece.count("[") + piece.count("{")
        if marks_left < 0:
            raise Refused(
                "Este arquivo tem muito mais itens do que cabem em uma campanha. "
                "Confira se escolheu o arquivo certo."
            )
        pieces.append(piece)
    depth = 0
    for piece in pieces:
        for bracket in _NOT_BRACKETS.sub("", piece):
            depth += 1 if bracket in "[{" else -1
            if depth > _MAX_DEPTH:
                raise Refused("O arquivo está danificado: tem listas demais, uma dentro da outra.")


def _outside_strings(text: str) -> Iterator[str]:
    """The text without its strings, a piece at a time, so that a large one takes little memory."""
    without_escapes = text.replace("\\\\", "").replace('\\"', "")
    quotes = 0
    for start in range(0, len(without_escapes), _PIECE_LENGTH):
        parts = without_escapes[start : start + _PIECE_LENGTH].split('"')
        # After an odd number of quotes, a piece starts inside a string.
        yield "".join(parts[quotes % 2 :: 2])
        quotes += len(parts) - 1
