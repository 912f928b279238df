"""Starts the lines under a result with what the roll does that no sheet keeps."""

from dataclasses import replace
from typing import Any

from rollerlib.campaign.state import Campaign
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.language.damage import Dano, Recebi
from rollerlib.games.sw.language.manobras import ManobraRoll
from rollerlib.games.sw.rolls.participants import SheetRoll
from rollerlib.games.sw.rules import narration
from rollerlib.games.sw.rules.changes import Change
from rollerlib.games.sw.rules.consequences.base import Consequence, Narrated
from rollerlib.games.sw.rules.consequences.on_target import Lures, Pushes
from rollerlib.games.sw.rules.consequences.openings import Opening, OpensToAttack
from rollerlib.games.sw.seat import report_of, with_reported, with_sw_seat


def start_report(state: Campaign, bound: SheetRoll[Any], result: Any) -> Campaign:
    """An attack on a target with a sheet is told whole in its lines, each with a name on it.

    Any other roll keeps its detail, and its lines only add what changed on the sheets.
    """
    roll, target = bound.roll, bound.participants.target
    if (
        target is None
        or not isinstance(roll, Ataque | ManobraRoll | Dano)
        or isinstance(roll, Recebi)
    ):
        return state
    if isinstance(roll, Ataque) and (result.strayed or result.ally_damage):
        return state
    actor = bound.participants.actor.name
    remarks = (_remark(each, actor, target.name) for each in roll.consequences(result))
    state = with_reported(state, [each for each in remarks if each])
    if isinstance(roll, Ataque | Dano):
        state = _naming_the_damage(state, roll.tipo)
    return with_sw_seat(state, report=replace(report_of(state), is_whole=True))


def _remark(consequence: Consequence, actor: str, target: str) -> Change | None:
    if isinstance(consequence, Lures):
        return Change(target, "remark", f"é levado por {narration.passos(consequence.passos)}")
    if isinstance(consequence, Pushes):
        return Change(target, "remark", f"recua {narration.passos(consequence.passos)}")
    if isinstance(consequence, OpensToAttack):
        return Change(target, "remark", f"ganha um ataque de oportunidade contra {actor}")
    if isinstance(consequence, Narrated | Opening):
        return Change("", "remark", consequence.words())
    return None


def _naming_the_damage(state: Campaign, tipo: str) -> Campaign:
    """With the detail gone, the type of the damage goes over its dice."""
    assert state.last is not None
    steps = (
        replace(step, heading=f"Dano {tipo}") if step.heading == "Dano" else step
        for step in state.last.steps
    )
    return state.with_seat(last=replace(state.last, steps=tuple(steps)))
