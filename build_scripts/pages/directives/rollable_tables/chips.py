"""Puts a chip over each rollable table, and marks each row with the totals that it covers."""

import json
import textwrap
from collections import Counter
from functools import lru_cache

from rollerlib.authoring import MAX_LOOKUP_ROWS, Refused, protocol

from ...read.scan import parse
from ...shared.markup import escape, tag
from ...shared.mistakes import Mistake, Mistakes
from .ranges import assign_totals, consecutive_runs, parse_ranges, possible_totals
from .rows import AROUND_DICE, Row, dice_in_header, read_tables

_MAX_ENTRY_LENGTH = 400


def add_table_chips(text: str, path: str, mistakes: Mistakes) -> str:
    """The page, on the same lines, with a chip over each rollable table and a mark in its rows."""
    marked, found = _with_chips(text)
    for line, message in found:
        mistakes.add(path, line, message)
    return marked


# Under `serve`, only the edited page is read again.
@lru_cache(maxsize=1024)
def _with_chips(text: str) -> tuple[str, tuple[tuple[int, str], ...]]:
    lines = text.split("\n")
    mistakes: list[tuple[int, str]] = []
    rollable = [
        (title, dice, header, rows)
        for title, (header, *rows) in read_tables(parse(text))
        if (dice := dice_in_header(header)) and any(parse_ranges(row.cells[0]) for row in rows)
    ]
    titles = Counter(title for title, *_ in rollable)
    for title, dice, header, rows in rollable:
        # A heading over several tables tells none of them apart in the history.
        if title and titles[title] == 1:
            name = title
        else:
            name = next(filter(None, header.cells[1:]), title)
        try:
            totals = possible_totals(dice)
            row_totals = assign_totals(totals, rows, mistakes)
            cells = {header: _chip(dice, name or header.cells[0], header, row_totals)}
        except (Mistake, Refused) as mistake:
            mistakes.append((header.line, str(mistake)))
            # A bad `rolar:` left in the header would be reported a second time.
            lines[header.line - 1] = lines[header.line - 1].replace(header.written, "?", 1)
            continue
        for row, covered in row_totals.items():
            cells[row] = row.written + tag("span", data_totals=" ".join(map(str, covered)))
        for row, cell in cells.items():
            lines[row.line - 1] = lines[row.line - 1].replace(row.written, cell, 1)
    return "\n".join(lines), tuple(mistakes)


def _chip(dice: str, name: str, header: Row, row_totals: dict[Row, list[int]]) -> str:
    def entry(row: Row) -> str:
        words = " · ".join(filter(None, row.cells[1:]))
        return textwrap.shorten(words, _MAX_ENTRY_LENGTH, placeholder="…")

    table: protocol.Lookup = {
        "name": textwrap.shorten(name, 100, placeholder="…"),
        "rows": [
            {"low": low, "high": high, "text": entry(row)}
            for row, covered in row_totals.items()
            for low, high in consecutive_runs(covered)
        ],
    }
    if len(table["rows"]) > MAX_LOOKUP_ROWS:
        raise Mistake(f"Uma tabela que rola tem até {MAX_LOOKUP_ROWS} faixas. Divida-a em duas.")
    return tag(
        "button",
        escape(header.cells[0]),
        type="button",
        class_="rv-chip",
        data_roll=dice,
        data_table=json.dumps(table, ensure_ascii=False, separators=(",", ":")),
        aria_label=f"Rolar {AROUND_DICE.sub('', header.cells[0])} na tabela {table['name']}",
    )
