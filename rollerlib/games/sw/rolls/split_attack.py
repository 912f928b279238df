"""The halves of an attack, for when the attacker and the target are on different phones.

Each half takes its numbers from `attack_inputs.py`, as the whole attack does.
"""

from typing import TypeVar

from rollerlib.campaign.commands import Context
from rollerlib.campaign.state import Campaign
from rollerlib.core.table import Step
from rollerlib.games.sw.commands import waiting
from rollerlib.games.sw.commands.recording import record
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.language.contests import Aparar
from rollerlib.games.sw.language.split_attack import Acerto, Dano, Recebi
from rollerlib.games.sw.rolls import attack_inputs
from rollerlib.games.sw.rolls.attack_settling import damage_effect
from rollerlib.games.sw.rolls.participants import Participants, SheetRoll, sheet_roll
from rollerlib.games.sw.rolls.pe import pay, with_pe_of
from rollerlib.games.sw.rolls.settling import actor_after, remember_typed_defences
from rollerlib.games.sw.rules import derived, fight, origins
from rollerlib.games.sw.rules.attack import ToHit
from rollerlib.games.sw.rules.conditions import Guard
from rollerlib.games.sw.rules.consequences.base import Situation
from rollerlib.games.sw.rules.creature import Creature, Weapon
from rollerlib.games.sw.rules.damage import DamageResult
from rollerlib.games.sw.rules.opposed import Answer
from rollerlib.games.sw.rules.traits import DAMAGE_TYPES
from rollerlib.games.sw.state import FollowUp

D = TypeVar("D", bound=Dano)


def bind_damage(participants: Participants, asked: Dano) -> SheetRoll[Dano]:
    """`sw: dano`: the actor's damage, with the dice that the whole attack would roll."""
    participants = participants.with_target()
    actor, target = participants.actor, participants.target
    weapon = actor.weapon(participants.draft.weapon)
    attack = _whole_attack(participants, asked, weapon)
    roll = asked.supplying(
        dano=attack.numbers.damage,
        ad=attack.numbers.ad,
        tipo=attack.tipo,
        distancia=attack.distancia,
    )
    if target:
        roll = _taken_by(roll, target)
    else:
        roll = roll.suggesting(resistencia=participants.seat.resistencia)
    steps = []
    if "dano" not in roll.written:
        steps = [shift.explain() for shift in attack.shifts if shift.dd or shift.ad or shift.arma]
    return sheet_roll(
        participants,
        asked,
        with_pe_of(roll, actor),
        weapon=weapon,
        is_action=False,
        origins=(*steps, *_resistencia_origins(roll, target)),
    )


def settle_damage(
    context: Context, state: Campaign, bound: SheetRoll[Dano], damage: DamageResult
) -> Campaign:
    """Charge the attacker, and leave the damage pending on the target."""
    roll, participants = bound.roll, bound.participants
    actor = pay(participants.actor, roll, regained=damage.pe_regained)
    actor = actor_after(actor, roll.consequences(damage), Situation(roll.house, bound.weapon))
    state = record(context, remember_typed_defences(state, roll), actor, noted=True)
    effects = []
    if target := participants.target:
        lethal = _whole_attack(participants, roll, bound.weapon).lethal
        effects.append(damage_effect(target.id, actor.id, damage, roll.tipo, lethal=lethal))
    return waiting.leave_pending(context, state, effects)


def _whole_attack(participants: Participants, half: Dano, weapon: Weapon | None) -> Ataque:
    """The attack whose damage a `sw: dano` rolls."""
    attack = Ataque(house=half.house)
    if "distancia" in half.written:
        attack = attack.writing(distancia=half.distancia)
    return attack_inputs.with_weapon(attack, participants.actor, weapon, participants.target)


def bind_damage_taken(participants: Participants, asked: Recebi) -> SheetRoll[Recebi]:
    """`sw: recebi`: damage that was rolled elsewhere, against the actor."""
    roll = _taken_by(asked, participants.actor)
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
    effect = damage_effect(actor.id, 0, damage, roll.tipo, lethal=not roll.nao_letal)
    return waiting.leave_pending(context, state, [effect])


def _taken_by(roll: D, target: Creature) -> D:
    guard = Guard.of(target.conditions, ranged=roll.distancia)
    roll = attack_inputs.with_resistencia(roll, roll.tipo, target)
    return roll.supplying(exposto=guard.counts_as_exposto)


def _resistencia_origins(roll: Dano, target: Creature | None) -> list[Step]:
    if target is None or "resistencia" in roll.written:
        return []
    return [origins.resistencia(target, DAMAGE_TYPES[roll.tipo], roll.house)]


def bind_announced(participants: Participants, asked: Acerto) -> SheetRoll[Acerto]:
    """`sw: acerto`: an attack on the actor, whose total somebody announced."""
    actor = participants.actor
    roll = attack_inputs.with_protecao(asked, participants.sw, actor)
    return sheet_roll(
        participants,
        asked,
        roll,
        is_action=False,
        confirm=False,
        costly=False,
        origins=attack_inputs.origins_of(roll, actor, actor),
    )


def settle_announced(
    context: Context, state: Campaign, bound: SheetRoll[Acerto], to_hit: ToHit
) -> Campaign:
    """After a hit, the actor may write the damage down, or try Aparar."""
    if not to_hit.hit:
        return state
    actor = bound.participants.actor
    damage = Recebi().writing(distancia=bound.roll.distancia)
    aparar = Aparar().writing(contra=Aparar.clamped("contra", to_hit.total))
    follow_ups = (
        FollowUp("damage_taken", "Anotar o dano", actor.id, damage.text()),
        FollowUp("aparar", "Aparar", actor.id, aparar.text()),
    )
    return waiting.leave_pending(context, state, follow_ups=follow_ups)


def aparar_skill(defender: Creature, participants: Participants) -> str:
    """The competência that a creature rolls for Aparar: its best with the weapon in hand."""
    skills = attack_inputs.attack_skills(defender, defender.weapon())
    return derived.best_of(defender, skills, participants.house)


def bind_aparar(participants: Participants, asked: Aparar) -> SheetRoll[Aparar]:
    """`sw: aparar`: the actor's answer to an attack that was rolled elsewhere."""
    actor = participants.actor
    die = derived.die_of(actor, aparar_skill(actor, participants), participants.house)
    return sheet_roll(participants, asked, with_pe_of(asked.supplying(dado=die), actor))


def settle_aparar(
    context: Context, state: Campaign, bound: SheetRoll[Aparar], answer: Answer
) -> Campaign:
    """Aparar spends the actor's attack."""
    actor = pay(bound.participants.actor, bound.roll, regained=answer.pe_regained)
    return record(context, state, fight.after_aparar(actor), noted=True)
