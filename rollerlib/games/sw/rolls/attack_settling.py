"""Settles `sw: ataque`: charges the attacker, and leaves the effects and follow-ups pending."""

from dataclasses import replace
from typing import Any

from rollerlib.campaign.commands import Context
from rollerlib.campaign.state import Campaign
from rollerlib.games.sw.commands.recording import record
from rollerlib.games.sw.language.against_protecao import AgainstProtecao
from rollerlib.games.sw.language.attack import Ataque, AttackResult
from rollerlib.games.sw.rolls import follow_ups
from rollerlib.games.sw.rolls.participants import Participants, SheetRoll
from rollerlib.games.sw.rolls.pe import pay
from rollerlib.games.sw.rolls.settling import actor_after, effect_of, remember_typed_defences
from rollerlib.games.sw.rules import derived, fight, wounds_and_pe
from rollerlib.games.sw.rules.consequences.base import Situation
from rollerlib.games.sw.rules.creature import Creature, Weapon
from rollerlib.games.sw.rules.damage import DamageResult
from rollerlib.games.sw.rules.effect import Effect
from rollerlib.games.sw.rules.traits import DAMAGE_TYPES
from rollerlib.games.sw.state import FollowUp, sw_of, with_sw


def settle(context: Context, state: Campaign, bound: SheetRoll[Any], result: Any) -> Campaign:
    """Settle one creature's attack, or a group's, in place of what earlier rolls left pending."""
    participants = bound.participants
    if not bound.rollers:
        kept = _follow_ups_that_stand(participants, bound.roll)
        state = with_sw(remember_typed_defences(state, bound.roll), effects=(), follow_ups=kept)
        return _settle_one(context, state, participants, bound.roll, bound.weapon, result)
    state = with_sw(state, effects=(), follow_ups=())
    # There are fewer results than attackers if the target fell midway.
    for roller, each in zip(bound.rollers, result, strict=False):
        attacker = replace(participants, actor=roller.creature)
        state = _settle_one(context, state, attacker, roller.roll, roller.weapon, each)
    return state


def damage_effect(
    target: int, source: int, damage: DamageResult | None, tipo: str, *, lethal: bool
) -> Effect:
    """What a damage roll does to its target. With no damage, this is a miss."""
    effect = Effect(target, source, track=DAMAGE_TYPES[tipo], lethal=lethal)
    return effect.with_harm(damage.harm) if damage else effect


def after_attack_die(
    actor: Creature, weapon: Weapon | None, *, keeps_grip: bool = False
) -> Creature:
    """Rolling the attack die uses up an aim, and leaves the weapon that was used in hand."""
    actor = actor.without_conditions("Mirando")
    if weapon is None or weapon not in actor.weapons or keeps_grip:
        return actor
    return replace(actor, wielding=weapon.id)


def actions_of(roll: AgainstProtecao[Any]) -> int:
    """The standard actions that an attack or a manobra takes."""
    return derived.STANDARD_ACTIONS if roll.whole_turn else 1


def _follow_ups_that_stand(participants: Participants, roll: Ataque) -> tuple[FollowUp, ...]:
    """An opportunity attack interrupts a turn, whose other follow-ups still stand."""
    if not roll.oportunidade:
        return ()
    taken = (follow_ups.OPPORTUNITY_ATTACK, participants.actor.id, participants.draft.target)
    pending = participants.sw.follow_ups
    return tuple(each for each in pending if (each.text, each.actor, each.target) != taken)


def _settle_one(
    context: Context,
    state: Campaign,
    participants: Participants,
    roll: Ataque,
    weapon: Weapon | None,
    result: AttackResult,
) -> Campaign:
    """Charge one attacker, and add the attack's effects and follow-ups to those pending."""
    attacker = sw_of(state).creature(participants.actor.id)
    attacker = _attacker_after(attacker, participants, roll, weapon, result)
    state = record(context, state, attacker, noted=True)
    to_hit = result.to_hit
    if to_hit is None:
        return state
    if roll.aparar and participants.target and not result.strayed:
        defender = fight.after_aparar(sw_of(state).creature(participants.target.id))
        defender = wounds_and_pe.regain_pe(
            defender, to_hit.aparar.pe_regained if to_hit.aparar else 0
        )
        state = record(context, state, defender, noted=True)
    opened = list(follow_ups.follow_ups_of(roll.consequences(result), participants))
    if next_attack := follow_ups.next_attack(participants, roll, weapon, to_hit):
        opened.append(next_attack)
    sw = sw_of(state)
    effects = _merged(*sw.effects, *_effects(participants, roll, result))
    return with_sw(state, effects=effects, follow_ups=(*sw.follow_ups, *opened))


def _attacker_after(
    actor: Creature,
    participants: Participants,
    roll: Ataque,
    weapon: Weapon | None,
    result: AttackResult,
) -> Creature:
    regained = sum(stage.pe_regained for stage in (result.to_hit, result.damage) if stage)
    actor = pay(actor, roll, spirit=result.spirit, regained=regained)
    if result.to_hit:
        # The off hand and a passing chance do not change the weapon that it usually holds.
        actor = after_attack_die(actor, weapon, keeps_grip=roll.oportunidade or roll.vez > 1)
    actor = actor_after(actor, roll.consequences(result), Situation(roll.house, weapon))
    if roll.oportunidade:
        return actor.spending_actions(free=1)
    if roll.vez == 1:
        actor = actor.spending_actions(actions_of(roll))
    return replace(actor, target=participants.draft.target or 0)


def _effects(participants: Participants, roll: Ataque, result: AttackResult) -> list[Effect]:
    sw, draft, source = participants.sw, participants.draft, participants.actor.id
    effects = []
    reached = sw.partner(draft.target or 0) if result.strayed else participants.target
    if reached:
        effect = damage_effect(reached.id, source, result.damage, roll.tipo, lethal=roll.lethal)
        effects.append(effect_of(roll.consequences(result), effect))
    if result.ally_damage and sw.find(draft.ally):
        effects.append(
            damage_effect(draft.ally, source, result.ally_damage, roll.tipo, lethal=roll.lethal)
        )
    return effects


def _merged(*effects: Effect) -> tuple[Effect, ...]:
    """One effect for each track of each target."""
    by_track: dict[tuple[int, str], Effect] = {}
    for effect in effects:
        key = (effect.target, effect.track)
        by_track[key] = by_track[key].followed_by(effect) if key in by_track else effect
    return tuple(by_track.values())
