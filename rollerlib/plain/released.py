"""Rewrites a text that the first release stored, so that it means today what it meant then."""

from rollerlib.core import limits
from rollerlib.core.scanner import Scanner
from rollerlib.plain.parser import BARE_NUMBER


def with_released_meaning(text: str) -> str:
    """In that release a "d66" had 66 sides, and the 2 of "2d6 // 2" was a comment."""
    if len(text) > limits.MAX_LENGTH:
        return text
    scanner = Scanner(text)
    is_plain = scanner.peek().kind != "word" or scanner.sees("rolar") or scanner.sees("d")
    if not is_plain:
        return text
    if BARE_NUMBER.fullmatch(scanner.comment):
        text = f"{scanner.before_comment} // nº {scanner.comment}"
    sides_at = []
    while not scanner.done:
        if scanner.advance().value == "d" and scanner.peek().value == "66":
            sides_at.append(scanner.peek().start)
    for place in reversed(sides_at):
        text = f"{text[:place]}0{text[place:]}"
    return text
