"""How many actions a clock takes to fill, from the exact odds of the Teste de Ação."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle, islice
from typing import Literal

from rollerlib.core.odds import Odds
from rollerlib.core.spread import Spread
from rollerlib.games.outline.rules.pools import AcaoResult, roll_acao

MAX_ACTIONS = 40
RISCO = "médio"


@lru_cache(maxsize=32)
def _odds_of(dice: int) -> Spread[AcaoResult]:
    return Odds().of(roll_acao, dice, RISCO)


def actions_to_fill(
    segments: int, pools: Sequence[int], marked_by: Literal["efeito", "consequencia"]
) -> int | None:
    """The action by which the segments are full in half of all tries, if it is within the limit.

    Characters with these pools act in turn, and all of each effect or consequence marks the clock.
    """
    weights, total = {0: 1}, 1
    for made, dice in enumerate(islice(cycle(pools), MAX_ACTIONS), 1):
        spread = _odds_of(dice)
        after: dict[int, int] = defaultdict(int)
        for marks, weight in weights.items():
            for result, likelihood in spread.weights.items():
                after[min(segments, marks + getattr(result, marked_by))] += weight * likelihood
        weights, total = after, total * spread.total
        if 2 * weights[segments] >= total:
            return made
    return None
