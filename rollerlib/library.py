"""`roll` and `odds`, the functions that programs and the command line call."""

from collections.abc import Iterable, Mapping
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from itertools import islice
from math import gcd

from rollerlib.core import limits
from rollerlib.core.chances import buckets
from rollerlib.core.chart import Chart, draw
from rollerlib.core.odds import COMMAND_LINE, Odds
from rollerlib.core.play import Play, secure_draw, seeded_draw
from rollerlib.core.refusal import Refused
from rollerlib.core.result import Result, play
from rollerlib.games import GAMES

# Python refuses to write an int of more than 4,300 digits.
_MAX_FRACTION_BITS = 14_000


def roll(text: str, *, faces: Iterable[int] | None = None, seed: int | None = None) -> Result:
    """Roll a text of the roll language, or raise `Refused`.

    With `faces`, exactly those are used. With a `seed`, the same roll comes every time.
    """
    if faces is not None and seed is not None:
        raise Refused("Dê as faces ou uma semente, não as duas coisas.")
    if seed is not None and type(seed) is not int:
        raise Refused("A semente é um número inteiro, como 7.")
    draw = secure_draw if seed is None else seeded_draw(seed)
    parsed = GAMES.parse(text)
    table = Play(draw=draw) if faces is None else Play(_tape(faces))
    return play(parsed, table)


def _tape(faces: object) -> list[int]:
    """Check that a caller's faces are whole numbers. `Play` checks that each fits its die."""
    if isinstance(faces, Iterable) and not isinstance(faces, str | bytes | AbstractSet | Mapping):
        # No roll uses this many faces, so an endless iterator is refused as having too many.
        tape = list(islice(faces, limits.MAX_TAPE + 1))
        # A huge number could not even be quoted in the refusal from `Play`.
        if all(isinstance(face, int) and abs(face) <= limits.MAX_TOTAL for face in tape):
            return tape
    raise Refused("Dê as faces numa lista de números inteiros, como [5, 1].")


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
    roll = GAMES.parse(text).for_odds()
    spread = buckets(roll, Odds(COMMAND_LINE))
    chart, total = draw(spread), spread.total
    weights: dict[str, int] = {}
    for bucket, weight in spread.weights.items():
        weights[bucket.outcome] = weights.get(bucket.outcome, 0) + weight
    if chart.kind == "histogram":
        order = sorted(weights, key=int)
    else:
        order = [bar.outcome for bar in chart.bars]
    exact = not spread.dropped and total.bit_length() <= _MAX_FRACTION_BITS
    return Chances(
        reading=roll.reading(),
        outcomes={outcome: weights[outcome] / total for outcome in order},
        fractions={outcome: _fraction(weights[outcome], total) for outcome in order if exact},
        dropped=chart.dropped,
        chart=chart,
    )


def _fraction(weight: int, total: int) -> str:
    common = gcd(weight, total)
    return "1" if weight == total else f"{weight // common}/{total // common}"
