"""Puts a chip over each rollable table, and marks each result so that a roll can light it."""

import json
import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from rollerlib.authoring import fold, protocol

from ...read.scan import parse
from ...shared.markup import escape, tag
from ...shared.mistakes import Mistakes
from .cells import Cell, Table, read_tables
from .dice import Rollable, Unrollable, decide
from .layouts import find_listings
from .lookups import cells_of, lookup_of

_EACH_COLUMN = re.compile(r"\b(?:cada|por|each|per|every) (?:uma das )?(?:colunas?|column)\b")
_CELL_BORDER = re.compile(r"(?<!\\)\|")


def add_table_chips(text: str, path: str, mistakes: Mistakes) -> str:
    """The page, on the same lines, with a chip over each rollable table and a mark in its rows."""
    marked, unrollable = _with_chips(text, path)
    lines = marked.split("\n")
    for table, problem in unrollable:
        fails = mistakes.strict and problem.is_mistake
        for line, message in problem.reasons:
            (mistakes.add if fails else mistakes.notice)(path, line, message)
        if fails:
            # The build is lost, and later stages would spend minutes on a huge table.
            for row in table.rows[1:]:
                lines[row[0].line - 1] = ""
    return "\n".join(lines)


@dataclass
class _Edits:
    """What goes into a page's cells: HTML before a cell's own, or in place of it, and marks."""

    before: dict[Cell, str] = field(default_factory=lambda: defaultdict(str))
    instead: dict[Cell, str] = field(default_factory=dict)
    marks: dict[tuple[Cell, str], list[str]] = field(default_factory=lambda: defaultdict(list))


# Under `serve`, only the edited page is read again.
@lru_cache(maxsize=1024)
def _with_chips(text: str, path: str) -> tuple[str, list[tuple[Table, Unrollable]]]:
    decided = [
        (table, decide(listing, table))
        for table in read_tables(parse(text))
        for listing in find_listings(table)
    ]
    rollable = [(table, each) for table, each in decided if isinstance(each, Rollable)]
    titles = Counter(table.title for table, _ in rollable)
    edits = _Edits()
    for number, (table, each) in enumerate(rollable):
        # A heading over several tables tells none of them apart in the history.
        name = table.title
        if not name or titles[name] > 1:
            name = next((title.words for title in each.listing.titles if title.words), name)
        place = f"{zlib.crc32(f'{path} {number}'.encode()):x}"
        _add_chips(edits, table, each, name or each.listing.head_words, place)
    unrollable = [(table, each) for table, each in decided if isinstance(each, Unrollable)]
    return _edited(text, [table for table, _ in rollable], edits), unrollable


def _add_chips(edits: _Edits, table: Table, rollable: Rollable, name: str, place: str) -> None:
    listing = rollable.listing
    lookup = lookup_of(rollable, name, place, None)
    if listing.head and rollable.dice_in_head:
        label = listing.head.words.removeprefix("dice:").strip()
        edits.instead[listing.head] = _chips(rollable, label, lookup)
    else:
        first_key = listing.entries[0].key
        cell = listing.head or table.rows[0][first_key.column]
        chips = _chips(rollable, rollable.dice.label, lookup)
        if not any(each.written for each in table.rows[0]) and cell.line == table.rows[0][0].line:
            chips = tag("span", chips, class_="rv-over-table")
        edits.before[cell] += f"{chips}<br>" if cell.written else chips
    _add_marks(edits, rollable, place, None)
    for column, title in _columns_rolled_apart(table, rollable):
        of_column = lookup_of(rollable, title.words, f"{place}.{column}", column)
        edits.instead[title] = _chips(rollable, title.words, of_column)
        _add_marks(edits, rollable, of_column["place"], column)


def _columns_rolled_apart(table: Table, rollable: Rollable) -> Iterator[tuple[int, Cell]]:
    """The titled columns of a table whose text says to roll once for each column."""
    titles = rollable.listing.titles
    if len(titles) > 1 and _EACH_COLUMN.search(fold(" ".join((*table.lead, table.title)))):
        yield from ((column, title) for column, title in enumerate(titles) if title.words)


def _add_marks(edits: _Edits, rollable: Rollable, place: str, column: int | None) -> None:
    for entry in rollable.fit.entries:
        keys = [f"{place}:{low}" for low, _ in entry.ranges]
        if column is not None:
            for cell in cells_of(entry, column):
                edits.marks[cell, "data_cell"] += keys
        elif rollable.listing.fills_rows:
            edits.marks[entry.key, "data_row"] += keys
        else:
            for cell in dict.fromkeys((entry.key, *entry.cells)):
                edits.marks[cell, "data_cell"] += keys


def _chips(rollable: Rollable, label: str, lookup: protocol.Lookup) -> str:
    """The chip that rolls and, if some row needs a modifier, the one that takes it first."""
    roll, on_table = rollable.dice.roll, f"na tabela {lookup['name']}".strip()
    chip = tag(
        "button",
        escape(label),
        type="button",
        class_="rv-chip",
        data_roll=roll,
        data_table=_compact(lookup),
        aria_label=f"Rolar {rollable.dice.label} {on_table}",
    )
    if lookup["asks"] or not rollable.fit.needs_modifier:
        return chip
    opens_form: protocol.Action = {"label": "", "form": {"text": roll, "table": lookup}}
    return chip + tag(
        "button",
        "±",
        type="button",
        class_="rv-chip rv-chip-modifier",
        data_action=_compact(opens_form),
        aria_label=f"Rolar com modificador {on_table}",
    )


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _edited(text: str, tables: list[Table], edits: _Edits) -> str:
    for (cell, attribute), keys in edits.marks.items():
        edits.before[cell] += tag("span", "", **{attribute: " ".join(keys)})
    lines = text.split("\n")
    for row in {row[0]: row for table in tables for row in table.rows}.values():
        lines[row[0].line - 1] = _edited_row(lines[row[0].line - 1], row, edits)
    return "\n".join(lines)


def _edited_row(line: str, row: list[Cell], edits: _Edits) -> str:
    parts = _CELL_BORDER.split(line)
    # Before the first cell there may be a quote's or a list's margin, and then a border or none.
    first = row[0].written.replace("|", "\\|")
    if first and parts[0].rstrip().endswith(first) and parts[0].strip(" >"):
        margin = parts[0][: parts[0].rindex(first)]
        parts[0] = parts[0].removeprefix(margin)
    else:
        margin = parts.pop(0) + "|"
    for cell in row[: len(parts)]:
        if cell in edits.before or cell in edits.instead:
            own = edits.instead.get(cell, parts[cell.column].strip())
            parts[cell.column] = f"{edits.before.get(cell, '')}{own} "
    return margin + "|".join(parts)
