"""The table's own manoeuvres, kept at hand once a form has shown them or a sheet has used them."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from rollerlib.campaign.blocks import Maybe, action, buttons
from rollerlib.campaign.commands import Command, Turn
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.sw.creature import Creature
from rollerlib.sw.language import own
from rollerlib.sw.language.attacks import Ataque
from rollerlib.sw.language.checks import SwSentence
from rollerlib.sw.language.strike import Strike


def _with_own(texts: Iterable[str], roll: Strike[Any]) -> tuple[str, ...]:
    return tuple(map(own.write, own.latest((*map(own.parse, texts), *roll.own))))


def offering(state: Campaign, roll: SwSentence[Any], draft: Draft) -> tuple[SwSentence[Any], Draft]:
    """The draft holds on to each one in its text, so that it can be switched off and on again."""
    if not isinstance(roll, Strike):
        return roll, draft
    kept = state.sw.manoeuvres if isinstance(roll, Ataque) else ()
    spare = tuple(text for text in _with_own(draft.spare, roll) if text not in kept)
    offered = tuple(map(own.parse, (*kept, *spare)))
    return replace(roll, spare=offered), replace(draft, spare=spare)


def learning(state: Campaign, roll: SwSentence[Any]) -> Campaign:
    """Keep those that a roll used, each in place of an older one of its name."""
    if not isinstance(roll, Ataque) or not roll.own:
        return state
    return state.with_sw(manoeuvres=_with_own(state.sw.manoeuvres, roll))


@Command
def forget(turn: Turn, state: Campaign) -> Campaign:
    """Stop offering them."""
    turn.log("Manobras da casa esquecidas")
    return state.with_sw(manoeuvres=())


def known(state: Campaign, who: Creature) -> Maybe:
    """A sheet's button for each."""
    attacks = [
        action(own.parse(text).name, form=Draft(f"sw: ataque com {text}", who.id))
        for text in state.sw.manoeuvres
    ]
    forgetting = action("Esquecer todas", forget(), style="quiet", once=True)
    return buttons("Manobras da casa", *attacks, forgetting) if attacks else None
