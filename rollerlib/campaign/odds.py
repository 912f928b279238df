"""The odds of a roll as the sheets fill it in, and the choices that are worth pricing."""

from collections.abc import Iterator
from typing import Any

from rollerlib import chances
from rollerlib.campaign import comparison, games, roll_views
from rollerlib.campaign.binding import Bound
from rollerlib.campaign.blocks import Action, Block, Maybe
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.core.chart import draw, share
from rollerlib.core.codec import decode
from rollerlib.core.jsonable import jsonable
from rollerlib.core.refusal import Refused
from rollerlib.core.roll import Bucket, Roll
from rollerlib.core.sentence import Sentence
from rollerlib.core.spread import Spread
from rollerlib.sw.language.batch import Batch, Volley

# The values of a roll that a player chooses or pays for. The others are facts of the scene.
_CHOSEN = ("atributo", "bravura", "ajuda", "pe", "pe_ataque", "pe_dano", "com")


def odds_view(bound: Bound) -> Block:
    """The chart, and the one chance that sums it up. A missing value takes its suggestion."""
    if bound.refusal:
        raise Refused(bound.refusal)
    if isinstance(bound.roll, Batch) and not isinstance(bound.roll, Volley):
        raise Refused("Cada um tem as suas chances, e não há uma só para o grupo.")
    roll = bound.roll.accepted() if isinstance(bound.roll, Sentence) else bound.roll
    spread = chances.buckets(roll)
    # Certainty is worth showing only where PE bought it.
    if spread.total == 1 and not getattr(roll, "pe", 0):
        raise Refused("Isto não depende dos dados.")
    chart = draw(spread)
    lost = spread.weight(lambda bucket: bucket.outcome == "acao_perdida")
    return {
        "chart": jsonable(chart),
        "goal": _goal(spread) if chart.kind == "outcomes" else None,
        "risk": f"{share(lost, spread.total).percent} de perder a ação" if lost else "",
        "supposed": bool(bound.roll.missing() and bound.roll.form().ask),
    }


def _goal(spread: Spread[Bucket]) -> Maybe:
    if wounds := spread.weight(lambda bucket: bucket.outcome.startswith("ferimentos_")):
        return {"name": "ferir", **jsonable(share(wounds, spread.total))}
    if all(bucket.tone == "plain" for bucket in spread.weights):
        return None
    wins = spread.weight(lambda each: each.tone in {"great", "good"} or each.outcome == "parcial")
    return {"name": "sucesso", **jsonable(share(wins, spread.total))}


def choices_view(state: Campaign, bound: Bound, *, unfolded: bool) -> Block:
    """The buttons of a roll's form that deserve a chance beside them. It works out no odds.

    While a form asks for a value, only that value's options have a chance. Most buttons are in a
    fold, and reading them takes time, so they are left out until the player has `unfolded` it.
    """
    form = roll_views.form_view(bound)
    shown = [block for block in form["blocks"] if unfolded or not block.get("fold")]
    taps = []
    for group, at, tap in _buttons([form["ask"]] if form["ask"] else shown):
        if draft := tap.get("roll") or _choice(state, bound.roll, tap):
            taps.append({"group": group, "at": at, "draft": draft})
    return {"taps": taps, "comparison": comparison.comparison_view(state, bound)}


def _buttons(blocks: list[Block]) -> Iterator[tuple[str, int, Action]]:
    """Each button with its control's label and its place there. A counter offers only its plus."""
    for block in blocks:
        yield from _buttons(block.get("blocks", []))
        for at, tap in enumerate(block.get("actions") or (None, block.get("more"))):
            if tap:
                yield block.get("label", ""), at, tap


def _choice(state: Campaign, roll: Roll[Any], tap: Action) -> Maybe:
    """The draft that a tap gives, if the tap is a player's choice."""
    if "form" not in tap:
        return None
    try:
        changed = games.bind(state, decode(Draft, tap["form"])).roll
    except Refused:
        return None
    chosen = any(getattr(changed, name, None) != getattr(roll, name, None) for name in _CHOSEN)
    return tap["form"] if chosen else None
