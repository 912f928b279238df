"""Binds and settles the manobras that deal no damage.

What each one does is stated in `rules/manobras/without_damage.py`.
"""

from dataclasses import replace

from rollerlib.campaign.commands import Context
from rollerlib.campaign.state import Campaign
from rollerlib.games.sw.commands.recording import record
from rollerlib.games.sw.language.manobras import ManobraResult, ManobraRoll
from rollerlib.games.sw.rolls import (
    action_limits,
    answers,
    attack_inputs,
    attack_limits,
    attack_positions,
)
from rollerlib.games.sw.rolls.attack_settling import after_attack_die
from rollerlib.games.sw.rolls.follow_ups import follow_ups_of
from rollerlib.games.sw.rolls.participants import Participants, SheetRoll, sheet_roll
from rollerlib.games.sw.rolls.pe import pay
from rollerlib.games.sw.rolls.resisting import (
    resistance_origins,
    settle_resistance,
    with_resistance,
)
from rollerlib.games.sw.rolls.settling import (
    actor_after,
    effect_of,
    leave_on_target,
    remember_typed_defences,
)
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.consequences.base import Situation
from rollerlib.games.sw.rules.effect import Effect
from rollerlib.games.sw.state import sw_of


def bind(participants: Participants, asked: ManobraRoll) -> SheetRoll[ManobraRoll]:
    """Fill a manobra in from the actor's sheet and the target's."""
    participants, asked = participants.aiming(asked)
    actor, target, sw = participants.actor, participants.target, participants.sw
    weapon = actor.weapon(participants.draft.weapon)
    if weapon and weapon.ranged and not asked.distancia:
        weapon = None
    skills = asked.manobra.skills or attack_inputs.attack_skills(actor, weapon)
    if asked.astucia:
        roll = attack_inputs.with_attacker(asked, actor, "Astúcia", target)
        # A mount helps an attack, and not a ruse.
        stances = tuple(each for each in roll.sheet.implied_manobras if each[0] != "montado")
        roll = roll.with_sheet(implied_manobras=stances)
    else:
        skill = asked.nome or derived.best_of(actor, skills, asked.house)
        roll = attack_inputs.with_attacker(asked, actor, skill, target, sw.mount_of(actor))
        roll = roll.supplying(nome=skill)
    roll = attack_inputs.with_size(roll, actor, target)
    if target:
        sw = sw_of(attack_positions.at_end_of_run(participants.state, roll, actor, target))
        roll = attack_inputs.with_protecao(roll, sw, target).supplying(pernas=target.pernas)
    roll = roll.suggesting(protecao=participants.seat.protecao)
    roll = with_resistance(roll, participants, asked.manobra.resisted)
    return sheet_roll(
        participants,
        asked,
        roll,
        weapon=weapon,
        refusal=action_limits.why_held(participants.state, actor),
        warnings=attack_limits.manobra_warnings(participants.state, roll, actor, target),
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
    actor = pay(participants.actor, roll, result, spirit=result.spirit, regained=regained)
    if to_hit:
        actor = after_attack_die(actor, bound.weapon)
    actor = actor_after(actor, consequences, Situation(roll.house, bound.weapon))
    target = participants.draft.target or 0
    actions = attack_positions.actions_to_pay(state, roll, actor, participants.target)
    actor = replace(actor.spending_actions(actions), has_attacked=True, target=target)
    state = record(context, remember_typed_defences(state, roll), actor, noted=True)
    state = settle_resistance(context, state, bound, result.answer)
    if to_hit is None:
        return state
    state = attack_positions.make_run(context, state, roll, actor, participants.target)
    follow_ups = follow_ups_of(consequences, participants)
    if roll.anunciar and not to_hit.fumble:
        follow_ups += answers.to_manobra(participants, roll)
    effect = effect_of(consequences, Effect(target, actor.id))
    return leave_on_target(context, state, effect, follow_ups)
