"""Binds and settles the manobras that deal no damage.

What each one does is stated in `rules/manobras/without_damage.py`.
"""

from dataclasses import replace

from rollerlib.campaign.commands import Context
from rollerlib.campaign.state import Campaign
from rollerlib.games.sw.commands import waiting
from rollerlib.games.sw.commands.recording import record
from rollerlib.games.sw.language.manobras import ManobraResult, ManobraRoll
from rollerlib.games.sw.rolls import attack_inputs
from rollerlib.games.sw.rolls.attack_settling import actions_of, after_attack_die
from rollerlib.games.sw.rolls.follow_ups import follow_ups_of
from rollerlib.games.sw.rolls.participants import Participants, SheetRoll, sheet_roll
from rollerlib.games.sw.rolls.pe import pay
from rollerlib.games.sw.rolls.resisting import (
    resistance_origins,
    settle_resistance,
    with_resistance,
)
from rollerlib.games.sw.rolls.settling import actor_after, effect_of, remember_typed_defences
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.consequences.base import Situation
from rollerlib.games.sw.rules.effect import Effect


def bind(participants: Participants, asked: ManobraRoll) -> SheetRoll[ManobraRoll]:
    """Fill a manobra in from the actor's sheet and the target's."""
    participants = participants.with_target()
    actor, target, sw = participants.actor, participants.target, participants.sw
    weapon = actor.weapon(participants.draft.weapon)
    if weapon and weapon.ranged and not asked.distancia:
        weapon = None
    skills = asked.manobra.skills or attack_inputs.attack_skills(actor, weapon)
    if asked.astucia:
        roll = attack_inputs.with_attacker(asked, actor, "Astúcia", target)
    else:
        skill = asked.nome or derived.best_of(actor, skills, asked.house)
        roll = attack_inputs.with_attacker(asked, actor, skill, target).supplying(nome=skill)
    roll = attack_inputs.with_size(roll, actor, target)
    if target:
        roll = attack_inputs.with_protecao(roll, sw, target).supplying(pernas=target.pernas)
    roll = roll.suggesting(protecao=participants.seat.protecao)
    roll = with_resistance(roll, participants, asked.manobra.resisted)
    return sheet_roll(
        participants,
        asked,
        roll,
        weapon=weapon,
        skills=() if asked.astucia else skills,
        resisting_skills=asked.manobra.resisted,
        origins=(
            *attack_inputs.origins_of(roll, actor, target),
            *resistance_origins(roll, participants),
        ),
    )


def settle(
    context: Context, state: Campaign, bound: SheetRoll[ManobraRoll], result: ManobraResult
) -> Campaign:
    """Charge the actor, and leave the manobra's effect and follow-ups pending."""
    roll, participants, to_hit = bound.roll, bound.participants, result.to_hit
    consequences = roll.consequences(result)
    regained = to_hit.pe_regained if to_hit else 0
    actor = pay(participants.actor, roll, spirit=result.spirit, regained=regained)
    if to_hit:
        actor = after_attack_die(actor, bound.weapon)
    actor = actor_after(actor, consequences, Situation(roll.house, bound.weapon))
    actor = replace(actor.spending_actions(actions_of(roll)), target=participants.draft.target or 0)
    state = record(context, remember_typed_defences(state, roll), actor, noted=True)
    state = settle_resistance(context, state, bound, result.answer)
    if to_hit is None or participants.target is None:
        return state
    effect = effect_of(consequences, Effect(participants.target.id, actor.id))
    return waiting.leave_pending(
        context, state, [effect], follow_ups_of(consequences, participants)
    )
