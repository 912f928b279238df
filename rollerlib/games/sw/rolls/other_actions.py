"""Binds and settles what a creature does in place of an attack: defend, aim, finish off, shield."""

from dataclasses import replace
from typing import TypeVar

from rollerlib.campaign.commands import Context
from rollerlib.campaign.state import Campaign
from rollerlib.games.sw.commands.effects import take_effect
from rollerlib.games.sw.commands.recording import record
from rollerlib.games.sw.language.other_actions import (
    Defesa,
    DicelessAction,
    Mirar,
    Misericordia,
    Proteger,
)
from rollerlib.games.sw.rolls import action_limits, attack_positions
from rollerlib.games.sw.rolls.checks import with_trait
from rollerlib.games.sw.rolls.follow_ups import follow_ups_of
from rollerlib.games.sw.rolls.participants import Participants, SheetRoll, sheet_roll
from rollerlib.games.sw.rolls.pe import pay
from rollerlib.games.sw.rolls.settling import actor_after, effect_of, leave_on_target
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.conditions import STANCES
from rollerlib.games.sw.rules.consequences.base import Situation
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.effect import Effect
from rollerlib.games.sw.rules.spirit import SpiritResult

D = TypeVar("D", bound=DicelessAction)


def _whole_turn(participants: Participants, asked: D, refusal: str = "") -> SheetRoll[D]:
    """Bind an action that takes the whole turn, and that a grapple leaves no room for."""
    state, actor = participants.state, participants.actor
    warning = action_limits.why_no_time(state, actor, derived.STANDARD_ACTIONS)
    refusal = refusal or action_limits.why_held(state, actor)
    return sheet_roll(participants, asked, asked, refusal=refusal, warnings=[warning])


def _after_whole_turn(bound: SheetRoll[DicelessAction]) -> Creature:
    """The actor after an action that takes the whole turn."""
    situation = Situation(bound.roll.house, target=bound.draft.target or 0)
    actor = actor_after(bound.participants.actor, bound.roll.consequences(None), situation)
    return actor.spending_actions(derived.STANDARD_ACTIONS)


def bind_stance(participants: Participants, asked: Defesa) -> SheetRoll[Defesa]:
    """A stance takes a whole turn, so the one that the actor is already in is refused."""
    actor = participants.actor
    now = next((word for word, name in STANCES.items() if actor.has(name)), "normal")
    if asked.knows("postura") and asked.postura == now:
        return _whole_turn(participants, asked, f"{actor.name} já está nessa postura.")
    return _whole_turn(participants, asked)


def settle_stance(
    context: Context, state: Campaign, bound: SheetRoll[Defesa], _result: None
) -> Campaign:
    """Put the actor in the new stance."""
    return record(context, state, _after_whole_turn(bound), noted=True)


def bind_aim(participants: Participants, asked: Mirar) -> SheetRoll[Mirar]:
    """Aiming needs only a target. A second round at the same one adds nothing."""
    participants = participants.with_target()
    aim, target = participants.actor.condition("Mirando"), participants.target
    if aim and target and aim.about == target.id:
        refusal = f"{participants.actor.name} já mira {target.name}, e mirar mais não ajuda."
        return _whole_turn(participants, asked, refusal)
    return _whole_turn(participants, asked)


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
    state = participants.state
    helpless = attack_positions.nearest_first(
        state, participants.actor, helpless_creatures(participants)
    )
    enemies_first = sorted(helpless, key=lambda each: each.hero == participants.actor.hero)
    participants = participants.with_target(enemies_first)
    actor, target = participants.actor, participants.target
    if target and target not in helpless:
        return _whole_turn(participants, asked, "Esse alvo não está indefeso.")
    bound = _whole_turn(participants, asked)
    if too_far := attack_positions.why_out_of_reach(state, actor, target):
        bound = replace(bound, warnings=(*bound.warnings, too_far))
    weapon, sw = actor.weapon(), participants.sw
    if weapon and weapon.ranged and not actor.melee_weapons():
        warning = f"O Golpe de Misericórdia é de perto, e {actor.name} só ataca à distância."
        bound = replace(bound, warnings=(*bound.warnings, warning))
    if sw.is_partner_pinned(actor.id) and sw.partner(actor.id) == target:
        # Whoever holds the target still may finish it off.
        return replace(bound, refusal="")
    return bound


def settle_misericordia(
    context: Context, state: Campaign, bound: SheetRoll[Misericordia], _result: None
) -> Campaign:
    """Leave the target's death pending, and offer the opportunity attacks."""
    actor = _after_whole_turn(bound)
    state = record(context, state, actor)
    consequences = bound.roll.consequences(None)
    effect = effect_of(consequences, Effect(bound.draft.target or 0, actor.id))
    return leave_on_target(context, state, effect, follow_ups_of(consequences, bound.participants))


def bind_proteger(participants: Participants, asked: Proteger) -> SheetRoll[Proteger]:
    """Proteger Aliado takes the actor's shield and Vontade, and an ally as its target."""
    actor = participants.actor
    roll = with_trait(asked, actor, "Vontade").supplying(escudo=actor.escudo)
    warnings = [action_limits.why_no_time(participants.state, actor, 1)]
    if roll.escudo > actor.escudo:
        warnings.append(f"O escudo de {actor.name} não dá +{roll.escudo}.")
    if actor.has("Sem escudo"):
        warnings.append(f"{actor.name} atacou com o escudo, que ainda não voltou à guarda.")
    beside = attack_positions.allies_beside(participants.state, actor)
    participants = participants.with_target(beside or participants.allies())
    warnings.append(
        attack_positions.why_out_of_reach(participants.state, actor, participants.target)
    )
    return sheet_roll(
        participants,
        asked,
        roll,
        refusal=action_limits.why_held(participants.state, actor),
        warnings=warnings,
    )


def settle_proteger(
    context: Context, state: Campaign, bound: SheetRoll[Proteger], result: SpiritResult
) -> Campaign:
    """Charge the actor. The ally is shielded at once, since nobody needs to rule on that."""
    actor = pay(bound.participants.actor, bound.roll, result, spirit=result).spending_actions(1)
    state = record(context, state, actor, noted=True)
    ally, consequences = bound.participants.target, bound.roll.consequences(result)
    if ally is None or not consequences:
        return state
    return take_effect(context, state, effect_of(consequences, Effect(ally.id, actor.id)))
