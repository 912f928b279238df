"""Turns a roll's consequences into changes: the actor's at once, the target's as an effect."""

from collections.abc import Iterable
from typing import Any

from rollerlib.campaign.commands import Context
from rollerlib.campaign.state import Campaign
from rollerlib.games.sw.commands import waiting
from rollerlib.games.sw.commands.effects import take_effect
from rollerlib.games.sw.language.base import SwSentence
from rollerlib.games.sw.pending import FollowUp
from rollerlib.games.sw.rules.consequences.base import Consequence, Situation
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.effect import Effect
from rollerlib.games.sw.seat import with_sw_seat

# These fields are kept from one roll to the next, for a target that has no sheet.
REMEMBERED = ("protecao", "resistencia")


def actor_after(
    actor: Creature, consequences: Iterable[Consequence], situation: Situation
) -> Creature:
    """The actor after a roll's consequences."""
    for consequence in consequences:
        actor = consequence.on_actor(actor, situation)
    return actor


def effect_of(consequences: Iterable[Consequence], effect: Effect) -> Effect:
    """An effect with all that a roll's consequences do to its target."""
    for consequence in consequences:
        effect = consequence.on_target(effect)
    return effect


def remember_typed_defences(state: Campaign, roll: SwSentence[Any]) -> Campaign:
    """Keep the numbers that were typed for a target, to suggest them next time."""
    typed = {name: getattr(roll, name) for name in REMEMBERED if name in roll.written}
    if roll.sheet.may_announce:
        typed["anunciar"] = roll.anunciar
    return with_sw_seat(state, **typed)


def leave_on_target(
    context: Context, state: Campaign, effect: Effect, follow_ups: Iterable[FollowUp] = ()
) -> Campaign:
    """Leave an effect pending. If its target has no sheet here, the actor's half is written now."""
    if effect.target:
        return waiting.leave_pending(context, state, [effect], follow_ups)
    return waiting.leave_pending(context, take_effect(context, state, effect), (), follow_ups)
