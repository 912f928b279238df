"""Binds and settles a creature's `sw: teste` and `sw: espírito`."""

from typing import Any, TypeVar

from rollerlib.campaign.commands import Context
from rollerlib.campaign.state import Campaign
from rollerlib.games.sw.commands import waiting
from rollerlib.games.sw.commands.recording import record
from rollerlib.games.sw.language.ability_rolls import PREFIX
from rollerlib.games.sw.language.base import SwSentence
from rollerlib.games.sw.language.checks import Espirito, Teste
from rollerlib.games.sw.pending import FollowUp
from rollerlib.games.sw.rolls.participants import Participants, SheetRoll, sheet_roll
from rollerlib.games.sw.rolls.pe import pay, with_pe_of
from rollerlib.games.sw.rolls.settling import actor_after
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.changes import Change
from rollerlib.games.sw.rules.checks import CheckResult
from rollerlib.games.sw.rules.consequences.base import Situation
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.spirit import SpiritResult
from rollerlib.games.sw.seat import with_reported

C = TypeVar("C", bound=SwSentence[Any])


def with_trait(roll: C, creature: Creature, trait: str) -> C:
    """A roll with a creature's die for a trait, and with its PE."""
    return with_pe_of(roll.supplying(dado=derived.die_of(creature, trait, roll.house)), creature)


def after_check(creature: Creature, roll: Teste, result: CheckResult) -> Creature:
    """A creature after the PE and the consequences of a check that it made."""
    creature = pay(creature, roll, result, regained=result.pe_regained)
    return actor_after(creature, roll.consequences(result), Situation(roll.house))


def checked_trait(asked: Teste, actor: Creature) -> str:
    """The trait that a check is of, or nothing. The comment names a sheet's own competência."""
    if asked.nome:
        return asked.nome
    if asked.comment in actor.ranks:
        return asked.comment
    return "Conjuração" if asked.magia else ""


def bind_check(participants: Participants, asked: Teste) -> SheetRoll[Teste]:
    """Give a check the die of the trait that it names."""
    actor = participants.actor
    trait = checked_trait(asked, actor)
    if trait:
        is_own_skill = not asked.nome and trait == asked.comment
        roll = with_trait(asked, actor, trait).with_sheet(is_own_skill=is_own_skill)
    else:
        roll = with_pe_of(asked, actor)
    return sheet_roll(
        participants,
        asked,
        roll,
        is_action=False,
        confirm=False,
        costly=roll.pe > 0,
        origins=participants.die_origins(roll, trait),
    )


def settle_check(
    context: Context, state: Campaign, bound: SheetRoll[Teste], result: CheckResult
) -> Campaign:
    """Charge the actor for a check."""
    actor = after_check(bound.participants.actor, bound.roll, result)
    return record(context, state, actor, noted=True)


def bind_spirit(participants: Participants, asked: Espirito) -> SheetRoll[Espirito]:
    """Give a spirit roll the actor's Vontade, as worn as it is."""
    roll = with_trait(asked, participants.actor, "Vontade")
    return sheet_roll(participants, asked, roll, origins=participants.die_origins(roll, "Vontade"))


def settle_spirit(
    context: Context, state: Campaign, bound: SheetRoll[Espirito], result: SpiritResult
) -> Campaign:
    """Charge the actor for a spirit roll. Its comment may name an ability, which then happens."""
    actor = pay(bound.participants.actor, bound.roll, result, spirit=result)
    state = record(context, state, actor, noted=True)
    ability = actor.ability(bound.asked.comment)
    if ability is None or not result.proceeds:
        return state
    state = record(context, state, actor, f"usa {ability.name}", noted=True)
    if ability.effect:
        state = with_reported(state, [Change("", "remark", ability.effect)])
    if not ability.roll:
        return state
    its_roll = FollowUp("ability", f"Rolar {ability.name}", actor.id, PREFIX + ability.roll)
    return waiting.leave_pending(context, state, follow_ups=[its_roll])
