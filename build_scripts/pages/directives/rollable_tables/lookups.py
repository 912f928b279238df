"""Words a rollable listing as the `Lookup` that its chip carries to the engine."""

import re
import textwrap

from rollerlib.authoring import MAX_ROLLS_IN_ROW, OPEN_END, protocol

from .cells import Cell
from .dice import Rollable
from .layouts import Entry

_MAX_NAME_LENGTH = 100
_MAX_ENTRY_LENGTH = 400
# A name and its description need no labels, but the four seasons of a weather table do.
_MIN_LABELLED_COLUMNS = 3
_DICE_IN_BRACKETS = re.compile(r" ?\(\d*[dD]\d+\)")


def lookup_of(rollable: Rollable, name: str, place: str, column: int | None) -> protocol.Lookup:
    """The lookup of a whole listing, or of one `column` of its results.

    Its fields are in the engine's order, since the page finds a reply table by their JSON.
    """
    entries, titles = rollable.fit.entries, rollable.listing.titles
    rows: list[protocol.LookupRow] = []
    for entry in entries:
        cells = cells_of(entry, column)
        text = _cut(_words(cells, titles), _MAX_ENTRY_LENGTH)
        rolls = list(dict.fromkeys(roll for cell in cells for roll in cell.rolls()))
        rows += (
            {"low": low, "high": high, "text": text, "rolls": rolls[:MAX_ROLLS_IN_ROW]}
            for low, high in entry.ranges
        )
    is_open_ended = any(OPEN_END in {-row["low"], row["high"]} for row in rows)
    modifier = "Modificador" if rollable.fit.needs_modifier or is_open_ended else ""
    return {
        "name": _cut(_DICE_IN_BRACKETS.sub("", name), _MAX_NAME_LENGTH),
        "rows": sorted(rows, key=lambda row: row["low"]),
        "place": place,
        "modifier": rollable.dice.asks_for or modifier,
        "asks": bool(rollable.dice.asks_for),
    }


def cells_of(entry: Entry, column: int | None) -> list[Cell]:
    return entry.cells if column is None else entry.cells[column : column + 1]


def _words(cells: list[Cell], titles: list[Cell]) -> str:
    if len(cells) != len(titles) or len(cells) < _MIN_LABELLED_COLUMNS:
        return " · ".join(cell.words for cell in cells if cell.words)
    return " · ".join(
        f"{title.words.rstrip(':')}: {cell.words}" if title.words else cell.words
        for title, cell in zip(titles, cells, strict=True)
        if cell.words
    )


def _cut(words: str, length: int) -> str:
    return textwrap.shorten(words, length, placeholder="…") if len(words) > length else words
