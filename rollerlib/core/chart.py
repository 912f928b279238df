"""Chances as a player reads them: a few bars, each with its words and its percentage."""

from typing import Literal, get_args

from rollerlib.core.frozen import frozen
from rollerlib.core.roll import Bucket, Tone
from rollerlib.core.spread import Spread
from rollerlib.core.words import capitalized, number

_MAX_COLUMNS = 24
# Each end of a long histogram joins the nearest column while its chance is under 1 in this many.
_TAIL_ONE_IN = 1000


@frozen
class Percentage:
    """A chance from 0 to 1, and the percentage that a player reads for it."""

    chance: float
    percent: str


@frozen
class Bar:
    """One bar of a chart: an outcome, or a range of totals that starts at `outcome`.

    `short_label` fits under a histogram's column.
    """

    outcome: str
    label: str
    short_label: str
    tone: Tone
    chance: float
    percent: str


@frozen
class Chart:
    """Outcomes from best to worst, a histogram from the lowest total up, or a table's rows.

    `note` is a histogram's mean. `dropped` is the chance that no bar accounts for.
    """

    kind: Literal["outcomes", "histogram", "rows"]
    bars: tuple[Bar, ...]
    note: str
    dropped: float


def percentage(weight: int, total: int, *, tenths: bool = False) -> Percentage:
    """Round a chance to a percentage. Only the impossible reads 0%, and only the certain 100%."""
    scale = 1000 if tenths else 100
    rounded = (2 * scale * weight + total) // (2 * total)
    sign = ""
    if rounded == 0 and weight > 0:
        sign, rounded = "<", 1
    elif rounded == scale and weight < total:
        sign, rounded = ">", scale - 1
    digits = _decimal(rounded) if tenths else str(rounded)
    return Percentage(weight / total, f"{sign}{digits}%")


def draw(spread: Spread[Bucket]) -> Chart:
    """Draw a histogram if every outcome is a whole number, and otherwise a bar for each outcome."""
    groups: dict[str, dict[Bucket, int]] = {}
    for bucket, weight in spread.weights.items():
        groups.setdefault(bucket.outcome, {})[bucket] = weight
    dropped = spread.dropped / spread.total
    if groups and all(outcome.removeprefix("-").isdecimal() for outcome in groups):
        totals = {int(outcome): sum(group.values()) for outcome, group in groups.items()}
        weighted_sum = sum(value * weight for value, weight in totals.items())
        mean = _decimal((20 * weighted_sum + spread.total) // (2 * spread.total))
        bars = _columns(Spread(totals, spread.total))
        return Chart("histogram", bars, f"Média {mean}", dropped)
    weights = {_bucket_for(group): sum(group.values()) for group in groups.values()}
    ordered = sorted(weights, key=_best_first)
    bars = tuple(_bar(bucket, percentage(weights[bucket], spread.total)) for bucket in ordered)
    return Chart("outcomes", bars, "", dropped)


def _best_first(bucket: Bucket) -> tuple[int, int, str]:
    return get_args(Tone).index(bucket.tone), -bucket.rank, bucket.outcome


def _decimal(tenths: int) -> str:
    """Write a count of tenths as a decimal number, as in 3,5."""
    whole, rest = divmod(abs(tenths), 10)
    sign = "−" if tenths < 0 else ""
    return f"{sign}{whole},{rest}" if rest else f"{sign}{whole}"


def _bar(bucket: Bucket, part: Percentage) -> Bar:
    return Bar(bucket.outcome, bucket.label, bucket.label, bucket.tone, part.chance, part.percent)


def _bucket_for(group: dict[Bucket, int]) -> Bucket:
    """The bucket that stands for an outcome. If labels differ, the outcome's name is the label."""
    likeliest = max(group, key=group.__getitem__)
    if all(bucket.label == likeliest.label for bucket in group):
        return likeliest
    return likeliest._replace(label=capitalized(likeliest.outcome.replace("_", " ")))


def _columns(spread: Spread[int]) -> tuple[Bar, ...]:
    """The bars of a histogram: one for each total, or for each range if there are too many."""
    totals = sorted(spread.weights)
    columns = {total: [total] for total in totals}
    if len(totals) > _MAX_COLUMNS or spread.dropped:
        low, high = _past_tail(spread, totals), _past_tail(spread, totals[::-1])
        body = [total for total in totals if low <= total <= high]
        # Totals that are all as likely are spaced evenly, so that a d66's gaps make no false peaks.
        is_flat = len(set(spread.weights.values())) == 1
        places = {total: at if is_flat else total - low for at, total in enumerate(body)}
        width = 1 if len(body) <= _MAX_COLUMNS else places[high] // _MAX_COLUMNS + 1
        columns = {}
        for total in totals:
            columns.setdefault(places[min(max(total, low), high)] // width, []).append(total)
    bars = []
    for column in columns.values():
        if len(column) == 1:
            label = short_label = number(column[0])
        # Exploding dice have no highest total, only a highest one that was worked out.
        elif spread.dropped and column[-1] == totals[-1]:
            label, short_label = f"{number(column[0])} ou mais", f"{number(column[0])}+"
        elif spread.dropped and column[0] == totals[0] < 0:
            label = short_label = f"{number(column[-1])} ou menos"
        else:
            low_end, high_end = number(column[0]), number(column[-1])
            label, short_label = f"{low_end} a {high_end}", f"{low_end}–{high_end}"
        weight = sum(spread.weights[total] for total in column)
        part = percentage(weight, spread.total, tenths=True)
        bars.append(Bar(str(column[0]), label, short_label, "plain", part.chance, part.percent))
    return tuple(bars)


def _past_tail(spread: Spread[int], totals: list[int]) -> int:
    """The first of `totals` at which the chance so far is large enough for a column."""
    tail = 0
    for total in totals:
        tail += spread.weights[total]
        if tail * _TAIL_ONE_IN >= spread.total:
            break
    return total
