"""Reads a Markdown table's rows as plain words, and the dice in its header."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from markdown_it.token import Token

from rollerlib.authoring import GAME_DIRECTIVES, ROLL_PREFIXES, ClockWidget, fold

from ...read.scan import split_directive
from ...shared.roll_labels import is_roll, label_of
from ..game_widgets.ask_game import widget_or_none, widget_reader

AROUND_DICE = re.compile(
    r"^[^\w(-]*(?:(?:rol[ea]r?|rolagem|dados?|resultado)(?: d[eo])?:? )?|[^\w)%!]+$", re.IGNORECASE
)


@dataclass(frozen=True)
class Row:
    """A table's row, on a `line` counted from 1.

    `written` is the first cell's Markdown, and `cells` are every cell's plain words.
    """

    line: int
    written: str
    cells: tuple[str, ...]


def read_tables(tokens: Sequence[Token]) -> Iterator[tuple[str, list[Row]]]:
    """Each table's rows, the header first, with the heading that it falls under."""
    title, rows, cells = "", [], []
    for position, token in enumerate(tokens):
        if token.type == "heading_open":
            title = _spoken_text(tokens[position + 1])
        elif token.type in {"th_open", "td_open"}:
            cells.append(tokens[position + 1])
        elif token.type == "tr_close":
            line = (cells[0].map or [0])[0] + 1
            rows.append(Row(line, cells[0].content, tuple(map(_spoken_text, cells))))
            cells = []
        elif token.type == "table_close":
            yield title, rows
            rows = []


def _spoken_text(inline: Token) -> str:
    """A cell or a heading as a player would read it aloud."""
    return " ".join("".join(map(_spoken_token, inline.children or ())).split())


def _spoken_token(token: Token) -> str:
    if token.type == "code_inline":
        return _spoken_code_span(token.content)
    if token.content.startswith("<br"):
        return " "
    if token.type == "text":
        return token.content
    return ""


def _spoken_code_span(written: str) -> str:
    """A chip is read as its label and a clock as its argument. Other directives are silent."""
    name, argument = split_directive(written)
    if not name:
        return written
    if name in ROLL_PREFIXES and is_roll(written):
        return label_of(written)
    if _draws_a_clock(name, argument):
        return argument
    return ""


def _draws_a_clock(name: str, argument: str) -> bool:
    for directive in GAME_DIRECTIVES:
        if fold(directive.word) == name:
            widget = widget_or_none(widget_reader(directive, ()), argument)
            return isinstance(widget, ClockWidget)
    return False


def dice_in_header(header: Row) -> str | None:
    """The roll in a header such as `d6`, `🎲 d6`, `Role 2d6`, `Clima (2d6)` or a `rolar:` chip."""
    chip = re.fullmatch(r"`+([^`]+)`+", header.written)
    if chip and split_directive(chip[1])[0] == "rolar":
        return chip[1].strip()
    named = re.fullmatch(r"[^()]+ \((.+)\)", header.cells[0])
    dice = named[1] if named else AROUND_DICE.sub("", header.cells[0])
    return f"rolar: {dice}" if is_roll(f"rolar: {dice}") else None
