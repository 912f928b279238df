"""The parts that the map's action bars share."""

from rollerlib.campaign.views.blocks import action, buttons, group, text
from rollerlib.campaign.views.pieces import tag
from rollerlib.core.words import plural
from rollerlib.games.sw.commands.walk_plans import WalkPlan
from rollerlib.games.sw.views.map.aim import Aim
from rollerlib.protocol import Action, Block, Tag


def bar(title: str, tags: list[Tag | None], *actions: Action | None) -> list[Block | None]:
    """A line that says what would happen, over the buttons."""
    return [bar_line(title, *tags), buttons("", *actions)]


def bar_line(title: str, *tags: Tag | None) -> Block | None:
    """The first line of a bar."""
    return group("", text(title), *tags, layout="line")


def done_button(aim: Aim) -> Action:
    """The button that puts another tool down, and goes back to moving tokens."""
    return aim.at_nothing().set_by(action("Pronto"), tool="move")


def cancel_button(aim: Aim) -> Action:
    """The button that points at nothing again."""
    return aim.at_nothing().set_by(action("Cancelar", icon="close", style="icon"))


def warning(words: str) -> Tag | None:
    """What speaks against a move. Nothing forbids one."""
    return tag(words, "red", icon="warn")


def provoking(plan: WalkPlan) -> Tag | None:
    """The warning of a move's opportunity attacks."""
    if not plan.provoked:
        return None
    return warning(plural(len(plan.provoked), "ataque de oportunidade", "ataques de oportunidade"))
