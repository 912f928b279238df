"""Lays a roll's totals over a listing, to find its gaps, its overlaps and its unreachable rows."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, replace
from functools import lru_cache

from rollerlib.authoring import OPEN_END, Refused, odds

from .layouts import Entry, Listing
from .ranges import in_words


@dataclass(frozen=True)
class Fit:
    """How a roll's totals fall on some entries.

    `faults` has a line and a message for each gap and overlap. A fit `is_sparse` if it names only a
    few special totals, such as the 1 and the 20 of a d20.
    """

    entries: list[Entry]
    faults: list[tuple[int, str]]
    needs_modifier: bool
    is_sparse: bool


@lru_cache(maxsize=1024)
def possible_totals(roll: str) -> tuple[int, ...]:
    """A roll's totals in order. One that no table could list raises `Refused`."""
    chances = odds(roll)
    if "!" in chances.reading or "#" in roll.partition("//")[0]:
        raise Refused("Os dados de uma tabela não explodem nem se repetem. Tire o “!” ou o “#”.")
    return tuple(sorted(map(int, chances.outcomes)))


def fit(listing: Listing, roll: str, *, is_modified: bool = False) -> Fit:
    """The fit of a listing as it is written or, if that has faults, as books also mean it.

    A roll that `is_modified` always adds something, so its lowest totals need no row.
    """
    totals = possible_totals(roll)
    if is_modified:
        lowest = min(low for entry in listing.entries for low, _ in entry.ranges)
        totals = totals[bisect_left(totals, lowest) :] or totals
    as_written = _fit(listing.entries, totals)
    if not as_written.faults:
        return as_written
    zero_on_top = _fit([_with_zero_as(totals[-1], each) for each in listing.entries], totals)
    if totals[0] == 1 and totals[-1] in {10, 100} and not zero_on_top.faults:
        return zero_on_top
    # Beside a row "1", a row "+1" tells when to add a modifier.
    unsigned = [each for each in listing.entries if each.key.words[:1] not in "+-−–"]
    if unsigned and not (without_notes := _fit(unsigned, totals)).faults:
        return replace(without_notes, needs_modifier=True)
    return as_written


def _with_zero_as(top: int, entry: Entry) -> Entry:
    """The 0 on a ten-sided die is its highest face."""
    ranges = [(max(low, 1), high) if low == 0 else (low, high) for low, high in entry.ranges]
    if any(low == 0 for low, _ in entry.ranges):
        ranges.append((top, top))
    return replace(entry, ranges=[(low, high) for low, high in ranges if low <= high])


def _fit(entries: list[Entry], totals: tuple[int, ...]) -> Fit:
    owners: dict[int, Entry] = {}
    faults = []
    needs_modifier = False
    for entry in entries:
        covered = [
            total
            for low, high in entry.ranges
            for total in totals[bisect_left(totals, low) : bisect_right(totals, high)]
        ]
        ends = [end for each in entry.ranges for end in each if abs(end) != OPEN_END]
        if not covered or not all(totals[0] <= end <= totals[-1] for end in ends):
            needs_modifier = True
        if taken := [total for total in covered if total in owners]:
            overlap = f"{in_words(taken)} já está na linha {owners[taken[0]].key.line}"
            faults.append(
                (entry.key.line, f"Na tabela, {overlap}. Cada resultado cabe numa linha só.")
            )
        owners |= dict.fromkeys(covered, entry)
    gaps = [total for total in totals if total not in owners]
    if gaps:
        later = (owners[total] for total in totals if total > gaps[0] and total in owners)
        message = f"Falta na tabela uma linha para {in_words(gaps)}, que os dados podem dar."
        faults.append((next(later, entries[-1]).key.line, message))
    is_sparse = 2 * len(gaps) > len(totals) and (totals[-1] in owners or not owners)
    return Fit(entries, faults, needs_modifier, is_sparse)
