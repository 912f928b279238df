"""Rollable tables: an ordinary table with dice over its first column, and ranges down it."""

import json
import math
import re
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from markdown_it.token import Token

from rollerlib import Refused, api, odds

from ...read.scan import parse, split_directive
from ...shared.engine_calls import label_of
from ...shared.markup import as_hyphens, escape, tag
from ...shared.mistakes import Mistake, Problems

_NUMBER = r"(-?\d{1,7})"
_BETWEEN = re.compile(rf"(?:de )?{_NUMBER}(?: ?(?:-|a|ate|\.\.+) ?{_NUMBER})?")
_OR_MORE = re.compile(rf"(?:≥|>=) ?{_NUMBER}|{_NUMBER} ?(?:\+|ou mais)")
_OR_LESS = re.compile(rf"(?:≤|<=|ate) ?{_NUMBER}|{_NUMBER} ?(?:-|ou menos)")
_AROUND_DICE = re.compile(
    r"^[^\w(-]*(?:(?:rol[ea]r?|rolagem|dados?|resultado)(?: d[eo])?:? )?|[^\w)%!]+$", re.IGNORECASE
)

_LONGEST_ENTRY = 400

Range = tuple[float, float]


@dataclass(frozen=True)
class Row:
    """`line` counts from 1. `written` is the first cell's Markdown; `cells` are plain words."""

    line: int
    written: str
    cells: tuple[str, ...]


def mark_tables(text: str, path: str, problems: Problems) -> str:
    """The page, on the same lines, with a chip over each rollable table and a mark in its rows."""
    marked, mistakes = _marked(text)
    for line, mistake in mistakes:
        problems.add(path, line, mistake)
    return marked


# Under `serve`, only the edited page is read again.
@lru_cache(maxsize=1024)
def _marked(text: str) -> tuple[str, tuple[tuple[int, str], ...]]:
    lines = text.split("\n")
    mistakes: list[tuple[int, str]] = []
    rollable = [
        (title, dice, head, rows)
        for title, (head, *rows) in _tables(parse(text))
        if (dice := _dice(head)) and any(_ranges(row.cells[0]) for row in rows)
    ]
    titles = Counter(title for title, *_ in rollable)
    for title, dice, head, rows in rollable:
        # A heading over several tables tells none of them apart in the history.
        name = title if title and titles[title] == 1 else next(filter(None, head.cells[1:]), title)
        try:
            totals = _totals(dice)
            shares = _share_out(totals, head, rows, mistakes)
            cells = {head: _chip(dice, name or head.cells[0], head, shares)}
        except Mistake as mistake:
            mistakes.append((head.line, str(mistake)))
            # Or else a bad chip would be reported again, as a chip.
            lines[head.line - 1] = lines[head.line - 1].replace(head.written, "?", 1)
            continue
        for row, share in shares.items():
            cells[row] = row.written + tag("span", data_totals=" ".join(map(str, share)))
        for row, cell in cells.items():
            lines[row.line - 1] = lines[row.line - 1].replace(row.written, cell, 1)
    return "\n".join(lines), tuple(mistakes)


def _tables(tokens: Sequence[Token]) -> Iterator[tuple[str, list[Row]]]:
    """Each table's rows, the header first, with the heading that it falls under."""
    title, rows, cells = "", [], []
    for at, token in enumerate(tokens):
        if token.type == "heading_open":
            title = _words(tokens[at + 1])
        elif token.type in {"th_open", "td_open"}:
            cells.append(tokens[at + 1])
        elif token.type == "tr_close":
            line = (cells[0].map or [0])[0] + 1
            rows.append(Row(line, cells[0].content, tuple(map(_words, cells))))
            cells = []
        elif token.type == "table_close":
            yield title, rows
            rows = []


def _words(inline: Token) -> str:
    """As a player would read it aloud: a chip is its label, and our other marks are silent."""

    def said(child: Token) -> str:
        if child.type != "code_inline":
            return (
                " " if child.content.startswith("<br") else child.content * (child.type == "text")
            )
        name, argument = split_directive(child.content)
        if name in api.PREFIXES:
            return label_of(child.content)
        return argument if name == "relogio" else "" if name else child.content

    return " ".join("".join(map(said, inline.children or ())).split())


def _dice(head: Row) -> str | None:
    """The roll in a header such as `d6`, `🎲 d6`, `Role 2d6`, `Clima (2d6)` or a `rolar:` chip."""
    chip = re.fullmatch(r"`+([^`]+)`+", head.written)
    if chip and split_directive(chip[1])[0] == "rolar":
        return chip[1].strip()
    named = re.fullmatch(r"[^()]+ \((.+)\)", head.cells[0])
    dice = named[1] if named else _AROUND_DICE.sub("", head.cells[0])
    return f"rolar: {dice}" if label_of(f"rolar: {dice}") else None


def _totals(dice: str) -> list[int]:
    try:
        chances = odds(dice)
    except Refused as refusal:
        raise Mistake(refusal.message) from None
    if "!" in chances.reading or "#" in dice.partition("//")[0]:
        raise Mistake("Os dados de uma tabela não explodem nem se repetem. Tire o “!” ou o “#”.")
    return sorted(map(int, chances.outcomes))


def _ranges(cell: str) -> list[Range]:
    """Nothing, unless all of the cell is ranges. A percentile table ends in 00."""
    found: list[Range] = []
    for part in re.split(r", ?| ou (?=-?\d)| e ", as_hyphens(api.fold(cell))):
        if match := _BETWEEN.fullmatch(part):
            low, high = (100 if n == "00" else int(n) for n in (match[1], match[2] or match[1]))
            found.append((low, high))
        elif match := _OR_MORE.fullmatch(part):
            found.append((int(match[1] or match[2]), math.inf))
        elif match := _OR_LESS.fullmatch(part):
            found.append((-math.inf, int(match[1] or match[2])))
        else:
            return []
    return found


def _share_out(
    totals: Sequence[int], head: Row, rows: Sequence[Row], mistakes: list[tuple[int, str]]
) -> dict[Row, list[int]]:
    """The totals of each row. Every total belongs to exactly one."""
    owners: dict[int, Row] = {}
    shares: dict[Row, list[int]] = {}
    for row in rows:
        try:
            shares[row] = _share(row.cells[0], totals)
        except Mistake as mistake:
            mistakes.append((row.line, str(mistake)))
            continue
        if taken := [total for total in shares[row] if total in owners]:
            overlap = f"{_spelled(taken)} já está na linha {owners[taken[0]].line}"
            mistakes.append((row.line, f"Na tabela, {overlap}. Cada resultado cabe numa linha só."))
        owners |= dict.fromkeys(shares[row], row)
    gaps = [total for total in totals if total not in owners]
    # A row that was not understood leaves a gap of its own.
    if gaps and len(shares) == len(rows):
        later = (owners[total] for total in totals if total > gaps[0] and total in owners)
        advice = " Para dezena e unidade, escreva “d6*10+d6”." * (head.cells[0].lower() == "d66")
        gap = f"Falta na tabela uma linha para {_spelled(gaps)}, que os dados podem dar."
        mistakes.append((next(later, rows[-1]).line, gap + advice))
    return shares


def _share(cell: str, totals: Sequence[int]) -> list[int]:
    ranges = _ranges(cell)
    if not ranges or any(low > high for low, high in ranges):
        raise Mistake(f"“{cell}” não é uma faixa da tabela. Escreva como “3”, “1–2” ou “11+”.")
    share = [total for total in totals if any(low <= total <= high for low, high in ranges)]
    ends = [end for each in ranges for end in each if math.isfinite(end)]
    if not share or not all(totals[0] <= end <= totals[-1] for end in ends):
        span = f"de {totals[0]} a {totals[-1]}"
        raise Mistake(f"“{cell}” não cabe nos dados da tabela, que dão {span}.")
    return share


def _runs(totals: Sequence[int]) -> list[tuple[int, int]]:
    runs = ([n for _, n in run] for _, run in groupby(enumerate(totals), lambda p: p[1] - p[0]))
    return [(run[0], run[-1]) for run in runs]


def _spelled(totals: Sequence[int]) -> str:
    runs = [f"{low} a {high}" if high > low else str(low) for low, high in _runs(totals)]
    return ", ".join(runs[:6]) + "…" * (len(runs) > 6)


def _chip(dice: str, name: str, head: Row, shares: dict[Row, list[int]]) -> str:
    def entry(row: Row) -> str:
        words = " · ".join(filter(None, row.cells[1:]))
        return textwrap.shorten(words, _LONGEST_ENTRY, placeholder="…")

    table = {
        "name": textwrap.shorten(name, 100, placeholder="…"),
        "rows": [
            {"low": low, "high": high, "text": entry(row)}
            for row, share in shares.items()
            for low, high in _runs(share)
        ],
    }
    if len(table["rows"]) > api.MOST_ROWS:
        raise Mistake(f"Uma tabela que rola tem até {api.MOST_ROWS} faixas. Divida-a em duas.")
    return tag(
        "button",
        escape(head.cells[0]),
        type="button",
        class_="rv-chip",
        data_roll=dice,
        data_table=json.dumps(table, ensure_ascii=False, separators=(",", ":")),
        aria_label=f"Rolar {_AROUND_DICE.sub('', head.cells[0])} na tabela {table['name']}",
    )
