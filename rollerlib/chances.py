"""The odds of a roll, for the library, the command line and the page."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import gcd
from typing import Any

from rollerlib import language
from rollerlib.core.chart import Chart, Share, draw, share
from rollerlib.core.odds import COMMAND_LINE, Odds
from rollerlib.core.roll import Bucket, Roll
from rollerlib.core.spread import Spread
from rollerlib.core.table import Table
from rollerlib.outline.language import Acao

# A whole `play` and its verdict are far more work than a run of a small rule.
_VERDICT_COST = 80
# Python refuses to write an int of more than 4,300 digits.
_MOST_FRACTION_BITS = 14_000


@dataclass(frozen=True, kw_only=True)
class Chances:
    """The odds of a roll.

    `outcomes` maps each possible outcome to its chance, from 0 to 1, and `fractions` to the same
    as an exact text, such as "1/36". Where explosions had to be cut, `dropped` is the chance left
    out and `fractions` is empty. `chart` is for players.
    """

    reading: str
    outcomes: Mapping[str, float]
    fractions: Mapping[str, str]
    dropped: float
    chart: Chart


def odds(text: str) -> Chances:
    """Work out the odds of a text of the roll language, or raise `Refused`."""
    roll = language.parse(text).for_odds()
    spread = buckets(roll, Odds(COMMAND_LINE))
    drawn, total = draw(spread), spread.total
    weights: dict[str, int] = {}
    for bucket, weight in spread.weights.items():
        weights[bucket.outcome] = weights.get(bucket.outcome, 0) + weight
    order = (
        sorted(weights, key=int) if drawn.kind == "histogram" else [b.outcome for b in drawn.bars]
    )
    exact = not spread.dropped and total.bit_length() <= _MOST_FRACTION_BITS
    return Chances(
        reading=roll.reading(),
        outcomes={outcome: weights[outcome] / total for outcome in order},
        fractions={outcome: _fraction(weights[outcome], total) for outcome in order if exact},
        dropped=drawn.dropped,
        chart=drawn,
    )


def buckets(roll: Roll[Any], table: Odds | None = None) -> Spread[Bucket]:
    """The exact weights behind a chart. With no table, the budget is the page's."""
    language.ready(roll)
    asked, working = roll.for_odds(), table or Odds()

    def bucket(table: Table) -> Bucket:
        working.spend(_VERDICT_COST)
        return asked.bucket(asked.play(table))

    return working.of(bucket)


def filling(acao: Acao, size: int, actions: int) -> tuple[Share, ...]:
    """The chance that an action's efeito fills so many segments within 1, 2 … `actions` tries."""
    language.ready(acao)
    table = Odds()
    spreads = (table.of(_filled, acao, size, tries) for tries in range(1, actions + 1))
    return tuple(share(spread.weights.get(size, 0), spread.total) for spread in spreads)


def _filled(table: Table, acao: Acao, size: int, tries: int) -> int:
    before = table.step(_filled, acao, size, tries - 1) if tries > 1 else 0
    return min(size, before + table.step(acao.play).efeito)


def _fraction(weight: int, total: int) -> str:
    common = gcd(weight, total)
    return "1" if weight == total else f"{weight // common}/{total // common}"
