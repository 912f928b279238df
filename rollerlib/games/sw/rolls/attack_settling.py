"""Settles `sw: ataque`: charges the attacker, and leaves the effects and follow-ups pending."""

from dataclasses import replace
from typing import Any

from rollerlib.campaign.commands import Context
from rollerlib.campaign.state import Campaign
from rollerlib.games.sw.commands import waiting
from rollerlib.games.sw.commands.recording import record
from rollerlib.games.sw.language.attack import Ataque, AttackResult
from rollerlib.games.sw.pending import FollowUp
from rollerlib.games.sw.rolls import answers, attack_positions, follow_ups
from rollerlib.games.sw.rolls.participants import Participants, Roller, SheetRoll
from rollerlib.games.sw.rolls.pe import pay
from rollerlib.games.sw.rolls.settling import actor_after, effect_of, remember_typed_defences
from rollerlib.games.sw.rules import fight, wounds_and_pe
from rollerlib.games.sw.rules.attack import ToHit
from rollerlib.games.sw.rules.consequences.base import Situation
from rollerlib.games.sw.rules.creature import Creature, Weapon
from rollerlib.games.sw.rules.damage import DamageResult
from rollerlib.games.sw.rules.effect import Effect
from rollerlib.games.sw.rules.traits import DAMAGE_TYPES
from rollerlib.games.sw.state import sw_of


def settle(context: Context, state: Campaign, bound: SheetRoll[Any], result: Any) -> Campaign:
    """Settle one creature's attack, or a group's, which leaves one result for all its members."""
    if not bound.rollers:
        state = remember_typed_defences(state, bound.roll)
    effects: list[Effect] = []
    opened: list[FollowUp] = []
    for as_bound, each in bound.each_part(result):
        roller = as_bound.as_in(state)
        if roller is None:
            continue
        participants = replace(bound.participants, actor=roller.creature)
        if each.to_hit:
            state = attack_positions.make_run(
                context, state, roller.roll, roller.creature, participants.target
            )
            participants = replace(participants, state=state)
        state = _record_costs(context, state, participants, roller, each)
        if each.to_hit:
            effects += _effects(participants, roller.roll, each, bound.strays_to)
            opened += _follow_ups(participants, roller, each, each.to_hit)
    return waiting.leave_pending(context, state, _merged(*effects), opened)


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


def _record_costs(
    context: Context,
    state: Campaign,
    participants: Participants,
    roller: Roller,
    result: AttackResult,
) -> Campaign:
    """Charge one attacker, and the target too if it tried Aparar."""
    roll, to_hit = roller.roll, result.to_hit
    attacker = _attacker_after(roller.creature, participants, roll, roller.weapon, result)
    state = record(context, state, attacker, noted=True)
    if to_hit is None or not roll.aparar or participants.target is None or result.strayed:
        return state
    defender = fight.after_aparar(sw_of(state).creature(participants.target.id))
    defender = wounds_and_pe.regain_pe(defender, to_hit.aparar.pe_regained if to_hit.aparar else 0)
    return record(context, state, defender, noted=True)


def _follow_ups(
    participants: Participants, roller: Roller, result: AttackResult, to_hit: ToHit
) -> list[FollowUp]:
    opened = follow_ups.follow_ups_of(roller.roll.consequences(result), participants)
    if roller.roll.anunciar:
        opened += answers.to_attack(participants, roller.roll, roller.weapon, to_hit)
    if next_attack := follow_ups.next_attack(participants, roller.roll, roller.weapon, to_hit):
        opened.append(next_attack)
    return opened


def _attacker_after(
    actor: Creature,
    participants: Participants,
    roll: Ataque,
    weapon: Weapon | None,
    result: AttackResult,
) -> Creature:
    regained = sum(stage.pe_regained for stage in (result.to_hit, result.damage) if stage)
    actor = pay(actor, roll, result, spirit=result.spirit, regained=regained)
    if result.to_hit:
        # The off hand and a passing chance do not change the weapon that it usually holds.
        actor = after_attack_die(actor, weapon, keeps_grip=roll.oportunidade or roll.vez > 1)
    actor = actor_after(actor, roll.consequences(result), Situation(roll.house, weapon))
    if roll.oportunidade:
        return actor.spending_actions(free=1)
    if roll.vez == 1:
        state, target = participants.state, participants.target
        actions = attack_positions.actions_to_pay(state, roll, actor, target)
        actor = replace(actor.spending_actions(actions), has_attacked=True)
    return replace(actor, target=participants.draft.target or 0)


def _effects(
    participants: Participants, roll: Ataque, result: AttackResult, strays_to: int
) -> list[Effect]:
    sw, ally, source = participants.sw, roll.sheet.ally, participants.actor.id
    effects = []
    reached = sw.find(strays_to) if result.strayed else participants.target
    if reached:
        effect = damage_effect(reached.id, source, result.damage, roll.tipo, lethal=roll.lethal)
        effects.append(effect_of(roll.consequences(result), effect))
    if result.ally_damage and sw.find(ally):
        effects.append(
            damage_effect(ally, source, result.ally_damage, roll.tipo, lethal=roll.lethal)
        )
    return effects


def _merged(*effects: Effect) -> tuple[Effect, ...]:
    """One effect for each track of each target."""
    by_track: dict[tuple[int, str], Effect] = {}
    for effect in effects:
        key = (effect.target, effect.track)
        by_track[key] = by_track[key].followed_by(effect) if key in by_track else effect
    return tuple(by_track.values())
