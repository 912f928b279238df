"""The odds of a roll as the sheets fill it in, and the choices that are worth pricing."""

from collections.abc import Iterator

from rollerlib import chances, language
from rollerlib.campaign import comparison, roll_views
from rollerlib.campaign.binding import Bound
from rollerlib.campaign.blocks import Action, Block, Maybe
from rollerlib.core.chart import draw, share
from rollerlib.core.jsonable import jsonable
from rollerlib.core.refusal import Refused
from rollerlib.core.roll import Bucket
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
    roll = bound.likely()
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


def choices_view(bound: Bound, *, unfolded: bool) -> Block:
    """The buttons of a roll's form that deserve a chance beside them. It works out no odds.

    While a form asks for a value, only that value's options have a chance. The buttons in a fold
    are left out until the player has `unfolded` it.
    """
    form = roll_views.form_view(bound)
    shown = [block for block in form["blocks"] if unfolded or not block.get("fold")]
    now = _chosen(form["draft"]["text"])
    taps = []
    for group, buttons in _controls([form["ask"]] if form["ask"] else shown):
        drafts = {at: tap.get("roll") or tap["form"] for at, tap in buttons.items()}
        # The chosen one of a row of alternatives cannot be switched off, so it has no price.
        drafts = {
            at: draft
            for at, draft in drafts.items()
            if not (buttons[at].get("selected") and _chosen(draft["text"]) == now)
        }
        # A control's buttons all change the same value, so one that changes it speaks for all.
        changes = (drafts[at]["text"] for at in drafts if not buttons[at].get("selected"))
        if form["ask"] or _chosen(next(changes, form["draft"]["text"])) != now:
            taps += [{"group": group, "at": at, "draft": draft} for at, draft in drafts.items()]
    return {"taps": taps, "comparison": comparison.comparison_view(bound)}


def _controls(blocks: list[Block]) -> Iterator[tuple[str, dict[int, Action]]]:
    """Each control's label, and its buttons that hold a draft, by place. A counter has its plus."""
    for block in blocks:
        yield from _controls(block.get("blocks", []))
        taps = enumerate(block.get("actions") or (None, block.get("more")))
        if found := {at: tap for at, tap in taps if tap and tap.keys() & {"roll", "form"}}:
            yield block.get("label", ""), found


def _chosen(text: str) -> list[object]:
    roll = language.parse(text)
    return [getattr(roll, name, None) for name in _CHOSEN]
