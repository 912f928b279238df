"""Chances as a player reads them: a few bars, each with its words and its percentage."""

from typing import Literal, get_args

from rollerlib.core.frozen import frozen
from rollerlib.core.roll import Bucket, Tone
from rollerlib.core.spread import Spread
from rollerlib.core.words import number, sentence

_MAX_COLUMNS = 24
# The ends of a long histogram are folded in while they hold less than one part in this many.
_TAIL = 1000


@frozen
class Share:
    """A chance from 0 to 1, and the same in words."""

    chance: float
    percent: str


@frozen
class Bar:
    """An outcome, or a run of totals that starts at `outcome`."""

    outcome: str
    label: str
    tone: Tone
    chance: float
    percent: str


@frozen
class Chart:
    """Possible outcomes from best to worst, or a histogram from the lowest total up.

    `note` is a histogram's mean. `dropped` is the chance that no bar accounts for.
    """

    kind: Literal["outcomes", "histogram"]
    bars: tuple[Bar, ...]
    note: str
    dropped: float


def share(weight: int, total: int, *, tenths: bool = False) -> Share:
    """Only the impossible is 0%, and only the certain is 100%."""
    whole = 1000 if tenths else 100
    parts = (2 * whole * weight + total) // (2 * total)
    sign = ""
    if 0 < weight < total and parts in {0, whole}:
        sign, parts = (">", whole - 1) if parts else ("<", 1)
    return Share(weight / total, f"{sign}{_decimal(parts) if tenths else parts}%")


def draw(spread: Spread[Bucket]) -> Chart:
    """A histogram if every outcome is a whole number, and otherwise a bar for each outcome."""
    groups: dict[str, dict[Bucket, int]] = {}
    for bucket, weight in spread.weights.items():
        groups.setdefault(bucket.outcome, {})[bucket] = weight
    dropped = spread.dropped / spread.total
    if groups and all(outcome.removeprefix("-").isdecimal() for outcome in groups):
        totals = {int(outcome): sum(group.values()) for outcome, group in groups.items()}
        moment = sum(value * weight for value, weight in totals.items())
        mean = _decimal((20 * moment + spread.total) // (2 * spread.total))
        bars = _columns(Spread(totals, spread.total))
        return Chart("histogram", bars, f"Média {mean}", dropped)
    named = sorted(
        ((_named(group), sum(group.values())) for group in groups.values()),
        key=lambda pair: (get_args(Tone).index(pair[0].tone), -pair[0].rank, pair[0].outcome),
    )
    bars = tuple(_bar(bucket, share(weight, spread.total)) for bucket, weight in named)
    return Chart("outcomes", bars, "", dropped)


def _decimal(tenths: int) -> str:
    whole, rest = divmod(abs(tenths), 10)
    return f"{('−' if tenths < 0 else '')}{whole}{f',{rest}' if rest else ''}"


def _bar(bucket: Bucket, part: Share) -> Bar:
    return Bar(bucket.outcome, bucket.label, bucket.tone, part.chance, part.percent)


def _named(group: dict[Bucket, int]) -> Bucket:
    """One bucket for an outcome. Where its labels differ, none of them is true of it all."""
    likeliest = max(group, key=group.__getitem__)
    if all(bucket.label == likeliest.label for bucket in group):
        return likeliest
    return likeliest._replace(label=sentence(likeliest.outcome.replace("_", " ")))


def _columns(spread: Spread[int]) -> tuple[Bar, ...]:
    totals = sorted(spread.weights)
    runs = {total: [total] for total in totals}
    if len(totals) > _MAX_COLUMNS or spread.dropped:
        low, high = _past_tail(spread, totals), _past_tail(spread, totals[::-1])
        body = [total for total in totals if low <= total <= high]
        width = 1 if len(body) <= _MAX_COLUMNS else (high - low) // _MAX_COLUMNS + 1
        runs = {}
        for total in totals:
            runs.setdefault((min(max(total, low), high) - low) // width, []).append(total)
    bars = []
    for run in runs.values():
        label = number(run[0]) + (f" a {number(run[-1])}" if run[1:] else "")
        # An explosion has no last total, only a last one that was followed.
        if spread.dropped and run[1:] and run[-1] == totals[-1]:
            label = f"{number(run[0])} ou mais"
        elif spread.dropped and run[1:] and run[0] == totals[0] < 0:
            label = f"{number(run[-1])} ou menos"
        weight = sum(spread.weights[total] for total in run)
        part = share(weight, spread.total, tenths=True)
        bars.append(_bar(Bucket(str(run[0]), label, "plain"), part))
    return tuple(bars)


def _past_tail(spread: Spread[int], totals: list[int]) -> int:
    tail = 0
    for total in totals:
        tail += spread.weights[total]
        if tail * _TAIL >= spread.total:
            break
    return total
