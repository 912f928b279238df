"""The odds of a roll as the sheets fill it in."""

from rollerlib import protocol
from rollerlib.campaign.binding import Bound
from rollerlib.campaign.game import Games
from rollerlib.core.chances import buckets
from rollerlib.core.chart import draw, percentage
from rollerlib.core.jsonable import jsonable
from rollerlib.core.refusal import Refused
from rollerlib.core.roll import SUCCESS, Bucket
from rollerlib.core.spread import Spread


def odds_view(bound: Bound) -> protocol.Chances:
    """The chart, and the one chance that sums it up. A missing value takes its suggestion."""
    if bound.refusal:
        raise Refused(bound.refusal)
    bound.roll.check_odds()
    roll = bound.roll.accepted()
    spread = buckets(roll)
    if spread.total == 1 and not roll.buys_outcome():
        raise Refused("Isto não depende dos dados.")
    chart = draw(spread)
    return {
        "chart": jsonable(chart),
        "goal": goal_of(spread) if chart.kind == "outcomes" else None,
        "risk": _risk(spread),
        "supposed": bound.roll.asks_for_a_value(),
    }


def comparison_view(games: Games, bound: Bound) -> protocol.Comparison | None:
    """The other ways to make a roll, if its game compares any. This works out no odds."""
    game = games.of_rule(bound.roll.RULE)
    return game.comparison(bound) if game else None


def goal_of(spread: Spread[Bucket]) -> protocol.Goal | None:
    """The chance of the goal that the roll names, or else the chance of success."""
    name = next((bucket.goal for bucket in spread.weights if bucket.goal), "")
    if name:
        weight = spread.weight(lambda bucket: bucket.goal == name)
    elif all(bucket.tone == "plain" for bucket in spread.weights):
        return None
    else:
        weight = spread.weight(lambda bucket: bucket.tone in {"great", "good"})
    chance = percentage(weight, spread.total)
    return {"name": name or SUCCESS, "chance": chance.chance, "percent": chance.percent}


def _risk(spread: Spread[Bucket]) -> str:
    name = next((bucket.risk for bucket in spread.weights if bucket.risk), "")
    if not name:
        return ""
    weight = spread.weight(lambda bucket: bucket.risk == name)
    return f"{percentage(weight, spread.total).percent} de {name}"
