"""The exact weight of each outcome of a roll."""

from typing import Any

from rollerlib.core.odds import Odds
from rollerlib.core.roll import Bucket, Roll
from rollerlib.core.spread import Spread
from rollerlib.core.table import Table

# Playing a whole roll and wording its verdict is far more work than one run of a small rule.
_VERDICT_COST = 80


def buckets(roll: Roll[Any], table: Odds | None = None) -> Spread[Bucket]:
    """The exact weight of each outcome of a roll. Without a `table`, the `PAGE` budget applies."""
    roll.require_ready()
    odds_roll = roll.for_odds()
    odds = table or Odds()

    def bucket(table: Table) -> Bucket:
        odds.spend(_VERDICT_COST)
        return odds_roll.bucket(odds_roll.play(table))

    return odds.of(bucket)
