"""Finds a page's code spans, rule links and headings, each with its place in the source."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, pairwise

from markdown_it.token import Token

from rollerlib.authoring import fold

from ..shared.page import RULE_LINK, Heading, Page, Span
from .front_matter import FRONT_MATTER
from .syntax.extension_blocks import open_extension_blocks
from .syntax.parser import MAX_NESTING, new_parser

# Without "html_block", a directive is found inside an author's HTML too.
_PARSER = new_parser().use(open_extension_blocks).disable("html_block")


# Under `serve`, only the edited page is scanned again.
@lru_cache(maxsize=1024)
def scan(text: str, path: str) -> Page:
    """Scan Markdown, which may still have its front matter."""
    prose = _prose(text)
    line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    tokens = parse(text)
    spans: list[Span] = []
    headings: list[Heading] = []
    cursor = 0
    for opening, inline in pairwise(tokens):
        if inline.type != "inline" or inline.map is None:
            continue
        heading = _heading(opening, inline)
        if heading:
            headings.append(heading)
        alone = opening.type == "paragraph_open" and len(inline.children or ()) == 1
        cursor = max(cursor, line_starts[inline.map[0]])
        # Inline tokens carry no position, so each is looked for after the one before it.
        for pattern, name, argument, written in _span_patterns(inline):
            match = pattern.search(prose, cursor, line_starts[inline.map[1]])
            if match is None:
                continue
            cursor = match.end()
            if not written:
                continue
            line = text.count("\n", 0, match.start()) + 1
            spans.append(Span(name, argument, written, *match.span(), line, heading, alone))
    return Page(path, text, tuple(spans), tuple(headings), _line_nested_too_deep(tokens))


def _line_nested_too_deep(tokens: list[Token]) -> int | None:
    """The line at which lists or quotes go so deep that the parser drops what is inside."""
    too_deep = (token for token in tokens if token.nesting == 1 and token.level >= MAX_NESTING - 1)
    return next((token.map[0] + 1 for token in too_deep if token.map), None)


@lru_cache(maxsize=1)
def parse(text: str) -> list[Token]:
    """A page's tokens. The latest are kept, since several readers ask for them in a row."""
    return _PARSER.parse(_prose(text))


def _prose(text: str) -> str:
    """The page with spaces in place of its front matter."""
    return FRONT_MATTER.sub(_as_spaces, text)


def _as_spaces(match: re.Match[str]) -> str:
    return re.sub(r"[^\n]", " ", match[0])


def split_directive(written: str) -> tuple[str, str]:
    """A code span's name, without case or accents, and its argument. Both need a colon."""
    name, colon, argument = written.replace("：", ":", 1).partition(":")
    if not colon:
        return "", ""
    return fold(unicodedata.normalize("NFKC", name)).strip(), argument.strip()


def _heading(opening: Token, inline: Token) -> Heading | None:
    if opening.type != "heading_open" or opening.map is None:
        return None
    words = "".join(child.content for child in inline.children or () if child.type == "text")
    return Heading(" ".join(words.split()), int(opening.tag[1]), *opening.map)


def _span_patterns(inline: Token) -> Iterator[tuple[re.Pattern[str], str, str, str]]:
    """A pattern for each code span's and rule link's source, with its name, argument and text.

    Code in an image's description is no span, and comes with no text.
    """
    address = ""
    for child in inline.children or ():
        if child.type == "code_inline":
            yield _code_pattern(child), *split_directive(child.content), child.content
        elif child.type == "image":
            for inner in child.children or ():
                if inner.type == "code_inline":
                    yield _code_pattern(inner), "", "", ""
        elif child.type == "link_open":
            address = str(child.attrs["href"])
        elif child.type == "link_close" and address.startswith(RULE_LINK):
            pattern = re.compile(rf"(?<=\]\(){re.escape(address)}")
            yield pattern, RULE_LINK, address.removeprefix(RULE_LINK), address


def _code_pattern(code: Token) -> re.Pattern[str]:
    words = (re.escape(word).replace(r"\|", r"\\?\|") for word in code.content.split())
    inside = r"\s[\s>]*".join(words)
    return re.compile(rf"{code.markup}\s*{inside}\s*{code.markup}")
