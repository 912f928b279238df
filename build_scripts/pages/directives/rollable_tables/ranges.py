"""Reads the ranges of totals that a rollable table's results stand for."""

import re
from collections.abc import Iterable

from rollerlib.authoring import OPEN_END, fold

from ...shared.markup import as_hyphens

_NUMBER = r"([-+]?\d{1,7})"
_BETWEEN = re.compile(rf"(?:de )?{_NUMBER}(?: ?(?:-|a|ate|to|~|\.\.+|…) ?{_NUMBER})?")
_OR_MORE = re.compile(
    rf"(?:≥|>=) ?{_NUMBER}|{_NUMBER} ?(?:\+|ou (?:mais|maior|acima|\+)|or (?:more|higher|above))"
)
_OR_LESS = re.compile(
    rf"(?:≤|<=|ate) ?{_NUMBER}|{_NUMBER} ?(?:-|ou (?:menos|menor|abaixo|-)|or (?:less|lower|below))"
)
_ABOVE = re.compile(rf"(?:>|mais de|acima de) ?{_NUMBER}")
_BELOW = re.compile(rf"(?:<|menos de|abaixo de) ?{_NUMBER}")
_SEPARATOR = re.compile(r", ?| o[ur] (?=[-+]?\d)| e | and ")
_MAX_RUNS_SHOWN = 6

Range = tuple[int, int]
"""The lowest and the highest total. A range such as "13+" goes on to `OPEN_END`."""


def parse_ranges(cell: str) -> list[Range]:
    """The ranges in a cell, or none if it holds anything else."""
    ranges = []
    for part in _SEPARATOR.split(as_hyphens(fold(cell)).rstrip(".):")):
        found = _parse_range(part)
        if found is None or found[0] > found[1]:
            return []
        ranges.append(found)
    return ranges


def _parse_range(text: str) -> Range | None:
    if match := _BETWEEN.fullmatch(text):
        # As on percentile dice, 00 is 100, unless it starts a range.
        high = match[2] or match[1]
        top = 100 if high == "00" else int(high)
        return (int(match[1]) if match[2] else top), top
    if match := _OR_MORE.fullmatch(text):
        return int(match[1] or match[2]), OPEN_END
    if match := _OR_LESS.fullmatch(text):
        return -OPEN_END, int(match[1] or match[2])
    if match := _ABOVE.fullmatch(text):
        return int(match[1]) + 1, OPEN_END
    if match := _BELOW.fullmatch(text):
        return -OPEN_END, int(match[1]) - 1
    return None


def consecutive_runs(totals: Iterable[int]) -> list[Range]:
    """The first and last number of each run: 1, 2, 3, 5 gives (1, 3) and (5, 5)."""
    runs: list[Range] = []
    for total in totals:
        if runs and runs[-1][1] == total - 1:
            runs[-1] = (runs[-1][0], total)
        else:
            runs.append((total, total))
    return runs


def in_words(totals: Iterable[int]) -> str:
    runs = [f"{low} a {high}" if high > low else str(low) for low, high in consecutive_runs(totals)]
    if len(runs) > _MAX_RUNS_SHOWN:
        return ", ".join(runs[:_MAX_RUNS_SHOWN]) + "…"
    return ", ".join(runs)
