"""Reads a page's Markdown tables as cells of plain words, with the text that leads up to each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from markdown_it.token import Token

from rollerlib.authoring import GAME_DIRECTIVES, ROLL_PREFIXES, ClockWidget, fold

from ...read.scan import split_directive
from ...shared.roll_labels import is_roll, label_of
from ..game_widgets.ask_game import widget_or_none, widget_reader
from ..prose_dice.mentions import find_dice
from .ranges import Range, parse_ranges

# What is counted, as in "1d4 lobos" or "2d6 de dano", gives a result's roll its title.
_COUNTED = re.compile(r"(?: (?:de|of))? (?!(?:ou|or|and|para|for|com|por|the|que)\b)[^\W\d_]{2,}")


@dataclass(frozen=True, eq=False)
class Cell:
    """A table's cell, on a `line` counted from 1 and in a `column` counted from 0."""

    line: int
    column: int
    inline: Token

    @property
    def written(self) -> str:
        return self.inline.content

    @cached_property
    def words(self) -> str:
        return _spoken_text(self.inline)

    @cached_property
    def ranges(self) -> list[Range]:
        return parse_ranges(self.words)

    def rolls(self) -> Iterator[str]:
        """The rolls that the cell mentions: its chips, and then the dice in its words."""
        prose = ""
        for token in self.inline.children or ():
            if token.type != "code_inline":
                prose += _spoken_token(token)
            elif _is_chip(token.content):
                yield token.content
            elif split_directive(token.content)[0] in {"", "dice"}:
                prose += token.content
        for mention in find_dice(prose):
            counted = _COUNTED.match(prose, mention.end)
            title = f" // {prose[mention.start : counted.end()]}" if counted else ""
            yield f"rolar: {mention.dice}{title}"


@dataclass(frozen=True)
class Table:
    """A table's rows, the header first.

    `headings` are those that it falls under, the nearest first. `lead` has the paragraphs between
    it and the heading or table before it, also the nearest first.
    """

    rows: list[list[Cell]]
    headings: tuple[str, ...]
    lead: tuple[str, ...]

    @property
    def title(self) -> str:
        return self.headings[0] if self.headings else ""


def read_tables(tokens: Sequence[Token]) -> Iterator[Table]:
    headings: dict[str, Token] = {}
    lead: list[Token] = []
    rows: list[list[Cell]] = []
    for position, token in enumerate(tokens):
        if token.type == "heading_open":
            headings = {tag: each for tag, each in headings.items() if tag < token.tag}
            headings[token.tag], lead = tokens[position + 1], []
        elif token.type == "paragraph_open":
            lead.append(tokens[position + 1])
        elif token.type == "tr_open":
            rows.append([])
        elif token.type in {"th_open", "td_open"}:
            inline = tokens[position + 1]
            rows[-1].append(Cell((inline.map or [0])[0] + 1, len(rows[-1]), inline))
        elif token.type == "table_close":
            above = tuple(map(_spoken_text, reversed(headings.values())))
            yield Table(rows, above, tuple(filter(None, map(_spoken_text, reversed(lead)))))
            rows, lead = [], []


def _spoken_text(inline: Token) -> str:
    """A cell, a heading or a paragraph as a player would read it aloud."""
    return " ".join("".join(map(_spoken_token, inline.children or ())).split())


def _spoken_token(token: Token) -> str:
    if token.type == "code_inline":
        return _spoken_code_span(token.content)
    if token.type.endswith("break") or token.content.startswith("<br"):
        return " "
    if token.type == "text":
        return token.content
    return ""


def _spoken_code_span(written: str) -> str:
    """A chip is read as its label and a clock as its argument. Other directives are silent.

    `dice: 1d4` is how Obsidian's dice roller is written.
    """
    name, argument = split_directive(written)
    if not name:
        return written
    if _is_chip(written):
        return label_of(written)
    if name == "dice" or _draws_a_clock(name, argument):
        return argument
    return ""


def _is_chip(written: str) -> bool:
    return split_directive(written)[0] in ROLL_PREFIXES and is_roll(written)


def _draws_a_clock(name: str, argument: str) -> bool:
    for directive in GAME_DIRECTIVES:
        if fold(directive.word) == name:
            widget = widget_or_none(widget_reader(directive, ()), argument)
            return isinstance(widget, ClockWidget)
    return False
