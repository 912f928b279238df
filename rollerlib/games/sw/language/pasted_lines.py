"""Reads the creatures in a text that somebody pasted, such as a page's `inimigo:` line."""

import re

from rollerlib.core.refusal import Refused
from rollerlib.core.scanner import Scanner
from rollerlib.games.sw.language.creature_lines import MAX_TEXT, read_foe, read_hero
from rollerlib.games.sw.rules.creature import Creature

EXAMPLE = "inimigo: Troll, vilão, Corpo d12"

_CODE_SPAN = re.compile(r"`+([^`]+)`+")


def read_pasted(text: str) -> list[Creature]:
    """One line, which needs no `inimigo:` before it, or else every code span that has one."""
    spans = [each for each in _CODE_SPAN.findall(text) if _word_and_rest(each)[0]]
    return [_read_line(each) for each in spans or [text.strip().strip("`")]]


def _word_and_rest(line: str) -> tuple[str, str]:
    scanner = Scanner(line, MAX_TEXT)
    word = scanner.take_any(("inimigo", "herói"))
    if word and scanner.take(":"):
        return word, line[scanner.peek().start :]
    return "", line


def _read_line(line: str) -> Creature:
    word, rest = _word_and_rest(line)
    if not rest.strip():
        raise Refused(f"Cole ou escreva uma linha como “{EXAMPLE}”.")
    return read_hero(rest) if word == "herói" else read_foe(rest)
