"""Binds and settles what a creature does in place of an attack: defend, aim, finish off, shield."""

from dataclasses import replace

from rollerlib.campaign.commands import Context
from rollerlib.campaign.state import Campaign
from rollerlib.games.sw.commands import waiting
from rollerlib.games.sw.commands.pending import take_effect
from rollerlib.games.sw.commands.recording import record
from rollerlib.games.sw.language.other_actions import (
    Defesa,
    DicelessAction,
    Mirar,
    Misericordia,
    Proteger,
)
from rollerlib.games.sw.rolls.checks import with_trait
from rollerlib.games.sw.rolls.participants import Participants, SheetRoll, sheet_roll
from rollerlib.games.sw.rolls.pe import pay
from rollerlib.games.sw.rolls.settling import actor_after, effect_of
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.consequences.base import Situation
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.effect import Effect
from rollerlib.games.sw.rules.spirit import SpiritResult


def _after_whole_turn(bound: SheetRoll[DicelessAction]) -> Creature:
    """The actor after an action that takes the whole turn."""
    situation = Situation(bound.roll.house, target=bound.draft.target or 0)
    actor = actor_after(bound.participants.actor, bound.roll.consequences(None), situation)
    return actor.spending_actions(derived.STANDARD_ACTIONS)


def bind_stance(participants: Participants, asked: Defesa) -> SheetRoll[Defesa]:
    """Entering or leaving a defence needs nothing from the sheet."""
    return sheet_roll(participants, asked, asked)


def settle_stance(
    context: Context, state: Campaign, bound: SheetRoll[Defesa], _result: None
) -> Campaign:
    """Put the actor in the new stance."""
    return record(context, state, _after_whole_turn(bound), noted=True)


def bind_aim(participants: Participants, asked: Mirar) -> SheetRoll[Mirar]:
    """Aiming needs only a target."""
    return sheet_roll(participants.with_target(), asked, asked)


def settle_aim(
    context: Context, state: Campaign, bound: SheetRoll[Mirar], _result: None
) -> Campaign:
    """The creature aimed at becomes the actor's usual target."""
    actor = replace(_after_whole_turn(bound), target=bound.draft.target or 0)
    return record(context, state, actor, noted=True)


def helpless_creatures(participants: Participants) -> list[Creature]:
    """The creatures that a golpe de misericórdia could finish off."""
    others = participants.everyone_else()
    return [each for each in others if derived.is_helpless(each, participants.house)]


def bind_misericordia(participants: Participants, asked: Misericordia) -> SheetRoll[Misericordia]:
    """A golpe de misericórdia needs a helpless target, and prefers an enemy."""
    helpless = helpless_creatures(participants)
    enemies_first = sorted(helpless, key=lambda each: each.hero == participants.actor.hero)
    participants = participants.with_target(enemies_first)
    if participants.target and participants.target not in helpless:
        return sheet_roll(participants, asked, asked, refusal="Esse alvo não está indefeso.")
    return sheet_roll(participants, asked, asked)


def settle_misericordia(
    context: Context, state: Campaign, bound: SheetRoll[Misericordia], _result: None
) -> Campaign:
    """Leave the target's death pending."""
    actor = _after_whole_turn(bound)
    state = record(context, state, actor)
    effects = []
    if target := bound.participants.target:
        effects.append(effect_of(bound.roll.consequences(None), Effect(target.id, actor.id)))
    return waiting.leave_pending(context, state, effects)


def bind_proteger(participants: Participants, asked: Proteger) -> SheetRoll[Proteger]:
    """Proteger Aliado takes the actor's shield and Vontade, and an ally as its target."""
    actor = participants.actor
    roll = with_trait(asked, actor, "Vontade").supplying(escudo=actor.escudo)
    return sheet_roll(participants.with_target(participants.allies()), asked, roll)


def settle_proteger(
    context: Context, state: Campaign, bound: SheetRoll[Proteger], result: SpiritResult
) -> Campaign:
    """Charge the actor. The ally is shielded at once, since nobody needs to rule on that."""
    actor = pay(bound.participants.actor, bound.roll, spirit=result).spending_actions(1)
    state = record(context, state, actor, noted=True)
    ally, consequences = bound.participants.target, bound.roll.consequences(result)
    if ally is None or not consequences:
        return state
    return take_effect(context, state, effect_of(consequences, Effect(ally.id, actor.id)))
