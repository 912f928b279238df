"""Reads the ranges down a rollable table, and checks that each total falls in exactly one."""

import math
import re
from collections.abc import Sequence

from rollerlib.authoring import fold, odds

from ...shared.markup import as_hyphens
from ...shared.mistakes import Mistake
from .rows import Row

_NUMBER = r"(-?\d{1,7})"
_BETWEEN = re.compile(rf"(?:de )?{_NUMBER}(?: ?(?:-|a|ate|\.\.+) ?{_NUMBER})?")
_OR_MORE = re.compile(rf"(?:≥|>=) ?{_NUMBER}|{_NUMBER} ?(?:\+|ou mais)")
_OR_LESS = re.compile(rf"(?:≤|<=|ate) ?{_NUMBER}|{_NUMBER} ?(?:-|ou menos)")
_MAX_RUNS_SHOWN = 6

Range = tuple[float, float]


def possible_totals(dice: str) -> list[int]:
    chances = odds(dice)
    if "!" in chances.reading or "#" in dice.partition("//")[0]:
        raise Mistake("Os dados de uma tabela não explodem nem se repetem. Tire o “!” ou o “#”.")
    return sorted(map(int, chances.outcomes))


def parse_ranges(cell: str) -> list[Range]:
    """The ranges in a cell, or none if it holds anything else. As on percentile dice, 00 is 100."""
    ranges: list[Range] = []
    for part in re.split(r", ?| ou (?=-?\d)| e ", as_hyphens(fold(cell))):
        if match := _BETWEEN.fullmatch(part):
            low, high = (100 if n == "00" else int(n) for n in (match[1], match[2] or match[1]))
            ranges.append((low, high))
        elif match := _OR_MORE.fullmatch(part):
            ranges.append((int(match[1] or match[2]), math.inf))
        elif match := _OR_LESS.fullmatch(part):
            ranges.append((-math.inf, int(match[1] or match[2])))
        else:
            return []
    return ranges


def assign_totals(
    totals: Sequence[int], rows: Sequence[Row], mistakes: list[tuple[int, str]]
) -> dict[Row, list[int]]:
    """The totals of each row. Each gap and overlap is added to `mistakes`, with its line."""
    owners: dict[int, Row] = {}
    row_totals: dict[Row, list[int]] = {}
    for row in rows:
        try:
            row_totals[row] = _totals_of_cell(row.cells[0], totals)
        except Mistake as mistake:
            mistakes.append((row.line, str(mistake)))
            continue
        if taken := [total for total in row_totals[row] if total in owners]:
            overlap = f"{_in_words(taken)} já está na linha {owners[taken[0]].line}"
            mistakes.append((row.line, f"Na tabela, {overlap}. Cada resultado cabe numa linha só."))
        owners |= dict.fromkeys(row_totals[row], row)
    gaps = [total for total in totals if total not in owners]
    # A row that was not understood leaves a gap of its own.
    if gaps and len(row_totals) == len(rows):
        later = (owners[total] for total in totals if total > gaps[0] and total in owners)
        message = f"Falta na tabela uma linha para {_in_words(gaps)}, que os dados podem dar."
        mistakes.append((next(later, rows[-1]).line, message))
    return row_totals


def _totals_of_cell(cell: str, totals: Sequence[int]) -> list[int]:
    ranges = parse_ranges(cell)
    if not ranges or any(low > high for low, high in ranges):
        raise Mistake(f"“{cell}” não é uma faixa da tabela. Escreva como “3”, “1–2” ou “11+”.")
    covered = [total for total in totals if any(low <= total <= high for low, high in ranges)]
    ends = [end for each in ranges for end in each if math.isfinite(end)]
    if not covered or not all(totals[0] <= end <= totals[-1] for end in ends):
        span = f"de {totals[0]} a {totals[-1]}"
        raise Mistake(f"“{cell}” não cabe nos dados da tabela, que dão {span}.")
    return covered


def consecutive_runs(totals: Sequence[int]) -> list[tuple[int, int]]:
    """The first and last number of each run: 1, 2, 3, 5 gives (1, 3) and (5, 5)."""
    runs: list[tuple[int, int]] = []
    for total in totals:
        if runs and runs[-1][1] == total - 1:
            runs[-1] = (runs[-1][0], total)
        else:
            runs.append((total, total))
    return runs


def _in_words(totals: Sequence[int]) -> str:
    runs = [f"{low} a {high}" if high > low else str(low) for low, high in consecutive_runs(totals)]
    if len(runs) > _MAX_RUNS_SHOWN:
        return ", ".join(runs[:_MAX_RUNS_SHOWN]) + "…"
    return ", ".join(runs)
