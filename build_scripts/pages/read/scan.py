"""Finds a page's code spans, rule links and headings, each with its place in the source."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin

from rollerlib.api import fold

RULE_LINK = "regra:"
# Not a name that a code span could have, since those are folded to lower case.
LINK = "LINK"

# Without "code", what a site's own extension has indented, such as a tab, is read as prose.
_PARSER = MarkdownIt("commonmark").enable("table").disable(["code", "html_block"]).use(admon_plugin)
FRONT_MATTER = re.compile(r"\A---[ \t]*\n.*?\n(?:---|\.\.\.)[ \t]*\n", re.DOTALL)
_COMMENT = re.compile(r"^[ \t]*<!--.*?-->", re.DOTALL | re.MULTILINE)


@dataclass(frozen=True)
class Heading:
    """`first` and `last` are the lines, counted from 0, around the heading's own text."""

    title: str
    level: int
    first: int
    last: int


@dataclass(frozen=True)
class Found:
    """Something of ours in a page: `text[start:end]`, on a `line` counted from 1.

    A code span has its folded name, if it is `name: argument`. A rule link has the name `LINK`.
    """

    name: str
    argument: str
    written: str
    start: int
    end: int
    line: int
    heading: Heading | None = None
    alone: bool = False


@dataclass(frozen=True)
class Page:
    """A scanned page. `path` is relative to the docs folder."""

    path: str
    text: str
    found: tuple[Found, ...]
    headings: tuple[Heading, ...]

    def body(self, heading: Heading) -> str:
        """The Markdown between a heading and the next one."""
        later = (other.first for other in self.headings if other.first > heading.first)
        return "\n".join(self.text.split("\n")[heading.last : next(later, None)]).strip()


# Under `serve`, only the edited page is scanned again.
@lru_cache(maxsize=1024)
def scan(text: str, path: str) -> Page:
    """Scan Markdown, which may still have its front matter."""
    prose = _prose(text)
    starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    tokens = parse(text)
    found: list[Found] = []
    headings: list[Heading] = []
    cursor = 0
    for opening, inline in pairwise(tokens):
        if inline.type != "inline" or inline.map is None:
            continue
        heading = _heading(opening, inline)
        headings += [heading] if heading else []
        alone = opening.type == "paragraph_open" and len(inline.children or ()) == 1
        cursor = max(cursor, starts[inline.map[0]])
        # Inline tokens carry no position, so each is looked for after the one before it.
        for pattern, name, argument, written in _pieces(inline):
            match = pattern.search(prose, cursor, starts[inline.map[1]])
            if match is None:
                continue
            cursor = match.end()
            line = text.count("\n", 0, match.start()) + 1
            found.append(Found(name, argument, written, *match.span(), line, heading, alone))
    return Page(path, text, tuple(found), tuple(headings))


@lru_cache(maxsize=1)
def parse(text: str) -> list[Token]:
    """A page's tokens. One with no rollable table is parsed once for all of its readers."""
    return _PARSER.parse(_prose(text))


def _prose(text: str) -> str:
    return _COMMENT.sub(_blank, FRONT_MATTER.sub(_blank, text))


def _blank(match: re.Match[str]) -> str:
    return re.sub(r"[^\n]", " ", match[0])


def split_directive(written: str) -> tuple[str, str]:
    """A code span's folded name, which is empty if it has none, and the rest."""
    name, colon, argument = written.replace("：", ":", 1).partition(":")
    return colon and fold(unicodedata.normalize("NFKC", name)).strip(), argument.strip()


def _heading(opening: Token, inline: Token) -> Heading | None:
    if opening.type != "heading_open" or opening.map is None:
        return None
    words = "".join(child.content for child in inline.children or () if child.type == "text")
    return Heading(" ".join(words.split()), int(opening.tag[1]), *opening.map)


def _pieces(inline: Token) -> Iterator[tuple[re.Pattern[str], str, str, str]]:
    """A pattern for each code span's and rule link's source, with its name, argument and text."""
    address = ""
    for child in inline.children or ():
        if child.type == "code_inline":
            words = (re.escape(word).replace(r"\|", r"\\?\|") for word in child.content.split())
            inside = r"\s[\s>]*".join(words)
            pattern = re.compile(rf"{child.markup}\s*{inside}\s*{child.markup}")
            yield pattern, *split_directive(child.content), child.content
        elif child.type == "link_open":
            address = _PARSER.normalizeLinkText(str(child.attrs["href"]))
        elif child.type == "link_close" and address.startswith(RULE_LINK):
            pattern = re.compile(rf"(?<=\]\(){re.escape(address)}")
            yield pattern, LINK, address.removeprefix(RULE_LINK), address
