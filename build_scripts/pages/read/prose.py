"""Tells a page's prose from its code, for the steps that rewrite its text."""

import re
from collections.abc import Callable
from functools import lru_cache

from .front_matter import FRONT_MATTER, without_front_matter
from .syntax.extension_blocks import open_extension_blocks
from .syntax.parser import new_parser

_BLOCKS = new_parser().use(open_extension_blocks).disable(["html_block", "inline"])
# An escaped sign, or a code span. A comment at the start of a line ends a span.
_CODE_OR_ESCAPE = re.compile(
    r"\\[\\`%<\[!{]|(?<!`)(`+)(?!`)(?:[^\n]|\n(?![ >]*(?:<!--|%%)))+?(?<!`)\1(?!`)"
)


@lru_cache(maxsize=4)
def mask_code(text: str, *, indented: bool = True) -> str:
    """The page, at the same positions, with underscores for its code and its front matter."""
    front_matter = match[0] if (match := FRONT_MATTER.match(text)) else ""
    lines = (_masked(front_matter) + text.removeprefix(front_matter)).split("\n")
    for token in _BLOCKS.parse(without_front_matter(text)):
        place = slice(*token.map or (0, 0))
        if token.type == "fence" or (token.type == "code_block" and indented):
            lines[place] = map(_masked, lines[place])
        elif token.type == "inline" and lines[place]:
            block = "\n".join(lines[place])
            lines[place] = _CODE_OR_ESCAPE.sub(lambda code: _masked(code[0]), block).split("\n")
    return "\n".join(lines)


def replace_in_prose(
    pattern: re.Pattern[str], replacement: Callable[[re.Match[str]], str], text: str
) -> str:
    """Like `pattern.sub`, but what starts inside code stays as it is."""
    if not pattern.search(text):
        return text
    masked = mask_code(text)

    def replace(match: re.Match[str]) -> str:
        return replacement(match) if masked[match.start()] == match[0][0] else match[0]

    return pattern.sub(replace, text)


def line_of(match: re.Match[str]) -> int:
    """The line, counted from 1, on which a match starts."""
    return match.string.count("\n", 0, match.start()) + 1


def _masked(code: str) -> str:
    return "\n".join("_" * len(line) for line in code.split("\n"))
