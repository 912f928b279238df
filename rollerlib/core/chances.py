"""The exact weight of each outcome of a roll."""

from typing import Any

from rollerlib.core.odds import Odds
from rollerlib.core.roll import Bucket, Roll
from rollerlib.core.spread import Spread
from rollerlib.core.table import Table

# A whole `play` and its verdict are far more work than a run of a small rule.
_VERDICT_COST = 80


def buckets(roll: Roll[Any], table: Odds | None = None) -> Spread[Bucket]:
    """The exact weights behind a chart. With no table, the budget is the page's."""
    roll.require_ready()
    asked = roll.for_odds()
    odds = table or Odds()

    def bucket(table: Table) -> Bucket:
        odds.spend(_VERDICT_COST)
        return asked.bucket(asked.play(table))

    return odds.of(bucket)
