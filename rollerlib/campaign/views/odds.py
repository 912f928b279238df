"""The odds of a roll as the sheets fill it in."""

from rollerlib import protocol
from rollerlib.campaign.binding import Bound
from rollerlib.core.chances import buckets
from rollerlib.core.chart import Chart, draw, percentage
from rollerlib.core.jsonable import jsonable
from rollerlib.core.refusal import Refused
from rollerlib.core.roll import SUCCESS, Bucket
from rollerlib.core.spread import Spread
from rollerlib.plain.lookup import LookupRoll, chart_by_row

_MAX_OTHERWISE = 2


def odds_view(bound: Bound) -> protocol.Chances:
    """The chart, and the one chance that sums it up. A missing value takes its suggestion."""
    if bound.refusal:
        raise Refused(bound.refusal)
    bound.roll.check_odds()
    roll = bound.roll.accepted()
    spread = buckets(roll)
    if spread.total == 1 and not roll.buys_outcome():
        raise Refused("Isto não depende dos dados.")
    if isinstance(roll, LookupRoll) and len(roll.lookup.rows) > 1:
        chart = chart_by_row(roll.lookup, spread)
    else:
        chart = draw(spread)
    goal = goal_of(spread) if chart.kind == "outcomes" else None
    return {
        "chart": jsonable(chart),
        "goal": goal,
        "otherwise": _otherwise(spread, chart, goal) if goal else [],
        "supposed": bound.roll.asks_for_a_value(),
    }


def goal_of(spread: Spread[Bucket]) -> protocol.Goal | None:
    """The chance of the goal that the roll names, or else the chance of success."""
    if all(bucket.tone == "plain" and not bucket.goal for bucket in spread.weights):
        return None
    name = next((bucket.goal for bucket in spread.weights if bucket.goal), SUCCESS)
    chance = percentage(spread.weight(lambda bucket: _reaches(bucket, name)), spread.total)
    return {"name": name, "chance": chance.chance, "percent": chance.percent}


def _reaches(bucket: Bucket, goal: str) -> bool:
    if goal == SUCCESS and not bucket.goal:
        return bucket.tone in {"great", "good"}
    return bucket.goal == goal


def _otherwise(spread: Spread[Bucket], chart: Chart, goal: protocol.Goal) -> list[str]:
    short = {each.outcome for each in spread.weights if not _reaches(each, goal["name"])}
    risks = {each.outcome: each.risk for each in spread.weights if each.risk}
    bars = [bar for bar in chart.bars if bar.outcome in short]
    bars.sort(key=lambda bar: (bar.outcome not in risks, -bar.chance))
    return [
        f"{bar.percent} de {risks[bar.outcome]}"
        if bar.outcome in risks
        else f"{bar.percent} {bar.label}"
        for bar in bars[:_MAX_OTHERWISE]
    ]
