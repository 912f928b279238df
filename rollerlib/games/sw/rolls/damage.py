"""Binds and settles damage apart from its attack: the attacker's half, and the target's.

Each half takes its numbers from `attack_inputs.py`, as the whole attack does.
"""

from typing import TypeVar

from rollerlib.campaign.commands import Context
from rollerlib.campaign.state import Campaign
from rollerlib.core.table import Step
from rollerlib.games.sw.commands import waiting
from rollerlib.games.sw.commands.recording import record
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.language.damage import Dano, Recebi
from rollerlib.games.sw.rolls import answers, attack_inputs
from rollerlib.games.sw.rolls.attack_settling import damage_effect
from rollerlib.games.sw.rolls.participants import Participants, SheetRoll, sheet_roll
from rollerlib.games.sw.rolls.pe import pay, with_pe_of
from rollerlib.games.sw.rolls.settling import actor_after, effect_of, remember_typed_defences
from rollerlib.games.sw.rules import origins
from rollerlib.games.sw.rules.conditions import Guard
from rollerlib.games.sw.rules.consequences.base import Situation
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.damage import DamageResult
from rollerlib.games.sw.rules.traits import DAMAGE_TYPES

D = TypeVar("D", bound=Dano)

_SHARED_WITH_THE_ATTACK = ("dano", "com", "distancia", "magia", "nome")


def bind_damage(participants: Participants, asked: Dano) -> SheetRoll[Dano]:
    """`sw: dano`: the actor's damage, with the dice that the whole attack would roll."""
    participants, asked = participants.aiming(asked)
    actor, target, sw = participants.actor, participants.target, participants.sw
    written = {
        name: getattr(asked, name) for name in _SHARED_WITH_THE_ATTACK if name in asked.written
    }
    attack = Ataque(house=asked.house).writing(**written)
    is_held = sw.grapple_of(actor.id) is not None
    if is_held and participants.draft.weapon is None:
        weapon = actor.light_weapon()
    else:
        weapon = attack_inputs.weapon_for(attack, actor, participants.draft.weapon)
    attack = attack_inputs.with_weapon(attack, actor, weapon, target, sw.mount_of(actor))
    is_ranged = attack.distancia and not asked.toque
    roll = asked.supplying(dano=attack.dano, tipo=attack.tipo, distancia=is_ranged)
    roll = with_pe_of(roll, actor).with_sheet(
        implied_manobras=attack.sheet.implied_manobras, hindrances=attack.sheet.hindrances
    )
    if target:
        roll = taken_by(roll, target)
    else:
        roll = roll.suggesting(resistencia=participants.seat.resistencia)
    warnings = []
    if is_held and weapon and weapon.style != "leve":
        warnings.append("Numa luta agarrada, só se fere desarmado ou com arma leve.")
    return sheet_roll(
        participants,
        asked,
        roll,
        weapon=weapon,
        warnings=warnings,
        is_action=False,
        origins=_resistencia_origins(roll, target),
    )


def settle_damage(
    context: Context, state: Campaign, bound: SheetRoll[Dano], damage: DamageResult
) -> Campaign:
    """Charge the attacker, and leave the damage pending on the target."""
    roll, participants = bound.roll, bound.participants
    consequences = roll.consequences(damage)
    actor = pay(participants.actor, roll, damage, regained=damage.pe_regained)
    actor = actor_after(actor, consequences, Situation(roll.house, bound.weapon))
    state = record(context, remember_typed_defences(state, roll), actor, noted=True)
    if target := participants.target:
        effect = damage_effect(target.id, actor.id, damage, roll.tipo, lethal=roll.lethal)
        return waiting.leave_pending(context, state, [effect_of(consequences, effect)])
    if roll.may_yet_fumble(damage):
        return waiting.leave_pending(context, state, (), answers.to_damage(actor, damage))
    return state


def bind_damage_taken(participants: Participants, asked: Recebi) -> SheetRoll[Recebi]:
    """`sw: recebi`: damage that was rolled elsewhere, against the actor."""
    roll = taken_by(asked, participants.actor)
    return sheet_roll(
        participants,
        asked,
        roll,
        is_action=False,
        confirm=False,
        costly=False,
        origins=_resistencia_origins(roll, participants.actor),
    )


def settle_damage_taken(
    context: Context, state: Campaign, bound: SheetRoll[Recebi], damage: DamageResult
) -> Campaign:
    """Leave the damage pending on the actor."""
    roll, actor = bound.roll, bound.participants.actor
    effect = damage_effect(actor.id, 0, damage, roll.tipo, lethal=roll.lethal)
    return waiting.leave_pending(context, state, [effect])


def taken_by(roll: D, target: Creature) -> D:
    """A damage roll with the Resistência and the conditions of whoever takes it."""
    guard = Guard.of(target.conditions, ranged=roll.distancia)
    roll = attack_inputs.with_resistencia(roll, roll.tipo, target)
    return roll.supplying(exposto=guard.counts_as_exposto)


def _resistencia_origins(roll: Dano, target: Creature | None) -> list[Step]:
    if target is None or "resistencia" in roll.written:
        return []
    return [origins.resistencia(target, DAMAGE_TYPES[roll.tipo], roll.house)]
