"""Finds the follow-up that a finished roll answers, and ends it."""

from typing import Any

from rollerlib.campaign.commands import Context
from rollerlib.campaign.state import Campaign
from rollerlib.games.sw.commands import waiting
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.language.base import SwSentence
from rollerlib.games.sw.language.contests import Aparar
from rollerlib.games.sw.language.damage import Dano, Recebi
from rollerlib.games.sw.language.manobras import ManobraRoll
from rollerlib.games.sw.pending import FollowUp, FollowUpKind
from rollerlib.games.sw.rolls.participants import SheetRoll
from rollerlib.games.sw.state import SwState, sw_of


def end_answered(context: Context, state: Campaign, bound: SheetRoll[Any]) -> Campaign:
    """End the follow-up that a roll answers, and those that the answer rules out."""
    answered = _answered_by(sw_of(state), bound)
    if answered is None:
        return state
    state = waiting.without_follow_ups(context, state, sw_of(state).alternatives_of(answered))
    if answered.kind != "damage_taken":
        return state
    of_that_roll = (each for each in sw_of(state).follow_ups if each.roll == answered.roll)
    return waiting.dismiss(context, state, [each for each in of_that_roll if each.kind == "aparar"])


def _answered_by(sw: SwState, bound: SheetRoll[Any]) -> FollowUp | None:
    """The follow-up that the draft names, or else the newest of the roll's kind on its target."""
    draft, kinds = bound.draft, _kinds_answered_by(bound.asked)
    for follow_up in reversed(sw.follow_ups):
        if follow_up.actor != draft.actor:
            continue
        if follow_up.id == draft.about:
            return follow_up
        is_alike = follow_up.kind in kinds and (follow_up.target or 0) == (draft.target or 0)
        if is_alike and not draft.about:
            return follow_up
    return None


def _kinds_answered_by(roll: SwSentence[Any]) -> tuple[FollowUpKind, ...]:
    match roll:
        case Ataque(oportunidade=True):
            return ("opportunity",)
        case Ataque():
            return ("next_attack", "interrupted")
        case ManobraRoll():
            return ("interrupted",)
        case Recebi():
            return ("damage_taken",)
        case Dano():
            return ("damage", "answer")
        case Aparar():
            return ("aparar",)
    return ()
