"""Finds the results in a table, whether they run down it, along its top or side by side."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from ..prose_dice.mentions import find_dice
from .cells import Cell, Table
from .ranges import Range

Grid = Sequence[Sequence[Cell]]


@dataclass
class Entry:
    """One result: the `key` cell that holds its `ranges`, and the cells that hold its words."""

    key: Cell
    ranges: list[Range]
    cells: list[Cell]


@dataclass
class Listing:
    """The results that one roll picks among. Side by side, a table may hold several listings.

    `head` is the cell over the ranges, and `titles` are those over the results, if the table has
    such a row. `strays` stand among the ranges, and are none. A listing that `fills_rows` has each
    result alone in its row.
    """

    head: Cell | None
    titles: list[Cell]
    entries: list[Entry] = field(default_factory=list)
    strays: list[Cell] = field(default_factory=list)
    fills_rows: bool = False

    @property
    def head_words(self) -> str:
        return self.head.words if self.head else ""


def find_listings(table: Table) -> list[Listing]:
    """The listings of a table, or none if it has no ranges where a rollable table would."""
    grid: Grid = [row for row in table.rows if any(cell.written for cell in row)]
    if not grid:
        return []
    ranges_down = sum(bool(row[0].ranges) for row in grid)
    runs_along_top = ranges_down <= 1 < sum(bool(cell.ranges) for cell in grid[0])
    if runs_along_top and len(grid) > 1:
        grid = list(zip(*grid, strict=True))
    elif not ranges_down:
        return []
    if len(grid[0]) == 1:
        return []
    listings = _side_by_side(grid)
    if len(listings) == 1 and not runs_along_top:
        listings[0].fills_rows = all(entry.key.column == 0 for entry in listings[0].entries)
    return [listing for listing in listings if listing.entries]


def _side_by_side(grid: Grid) -> list[Listing]:
    first_result = next((at for at, row in enumerate(grid) if row[0].ranges), len(grid))
    # The dice may be in the first row of the body, under a header that is the table's title.
    with_dice = (row for row in grid[:first_result] if find_dice(row[0].words, expected=True))
    header = next(with_dice, grid[0]) if first_result else None
    body = grid[grid.index(header) + 1 :] if header else grid
    listings: list[Listing] = []
    for start, end in pairwise([*_key_columns(header, body), len(grid[0])]):
        listing = Listing(header[start], list(header[start + 1 : end])) if header else None
        listing = listing or Listing(None, [])
        for row in body:
            _add_row(listing, row[start], list(row[start + 1 : end]))
        if listings and _continues(listings[-1], listing):
            listings[-1].entries += listing.entries
            listings[-1].strays += listing.strays
        else:
            listings.append(listing)
    return listings


def _add_row(listing: Listing, key: Cell, cells: list[Cell]) -> None:
    is_blank = not any(cell.words for cell in cells)
    if key.ranges:
        listing.entries.append(Entry(key, key.ranges, cells))
    elif not key.words and listing.entries and not is_blank:
        listing.entries[-1].cells += cells
    elif not is_blank and key.words != listing.head_words:
        # A row with words only in its first cell is a subtitle or a note, and so no stray.
        listing.strays.append(key)


def _key_columns(header: Sequence[Cell] | None, body: Grid) -> list[int]:
    """The columns that hold ranges. A column of prices or weights is not one of them."""
    width = len(body[0]) if body else 0

    def holds_ranges(column: int) -> bool:
        cells = [row[column] for row in body if row[column].words.strip("-–—")]
        lows = [cell.ranges[0][0] for cell in cells if cell.ranges]
        return bool(lows) and len(lows) == len(cells) and lows == sorted(set(lows))

    if header:
        headed_by_dice = [
            column
            for column in range(2, width - 1)
            if find_dice(header[column].words, expected=True) and holds_ranges(column)
        ]
        if headed_by_dice:
            return [0, *headed_by_dice]
    for step in range(2, width // 2 + 1):
        others = range(step, width, step)
        alike = not header or all(header[at].words in {"", header[0].words} for at in others)
        if width % step == 0 and alike and all(map(holds_ranges, others)):
            return [0, *others]
    return [0]


def _continues(earlier: Listing, later: Listing) -> bool:
    """Whether a group of columns goes on with the numbers of the group to its left."""
    if not earlier.entries or not later.entries:
        return True
    starts = {entry.ranges[0][0] for entry in earlier.entries}
    starts_over = later.entries[0].ranges[0][0] <= min(starts)
    return not starts_over and later.head_words in {"", earlier.head_words}


def by_two_dice(listing: Listing) -> tuple[Listing, int, int] | None:
    """A listing in which a second die picks within each row, as a listing of tens and units.

    With it come the sides of the two dice.
    """
    picks = list(_second_picks(listing)) if listing.fills_rows else []
    if not picks or not all(second.ranges for _, second, _ in picks):
        return None
    firsts = [end for entry, _, _ in picks for each in entry.ranges for end in each]
    seconds = [end for _, second, _ in picks for each in second.ranges for end in each]
    if min(firsts) != 1 or min(seconds) != 1 or max(firsts) > 20 or max(seconds) > 9:
        return None
    entries = []
    for entry, second, cells in picks:
        tens = [10 * face for low, high in entry.ranges for face in range(low, high + 1)]
        ranges = [(ten + low, ten + high) for ten in tens for low, high in second.ranges]
        entries.append(Entry(cells[0], ranges, cells))
    return Listing(listing.head, [], entries, listing.strays), max(firsts), max(seconds)


def _second_picks(listing: Listing) -> Iterator[tuple[Entry, Cell, list[Cell]]]:
    """Each result with the cell of its second die: its column's title, or the cell before it."""
    titles = listing.titles
    if len(titles) < 2:
        return
    for entry in listing.entries:
        if titles[0].ranges:
            pairs = zip(titles, entry.cells, strict=False)
            yield from ((entry, title, [cell]) for title, cell in pairs)
        elif find_dice(titles[0].words, expected=True):
            for at in range(0, len(entry.cells), len(titles)):
                yield entry, entry.cells[at], entry.cells[at + 1 : at + len(titles)]
