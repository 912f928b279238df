"""Binds and settles the target's half of an attack, a manobra or a grapple move made elsewhere.

The actor of these rolls is that target. The draft's target is whoever rolled, or 0 if that creature
has no sheet here.
"""

from dataclasses import replace

from rollerlib.campaign.commands import Context
from rollerlib.campaign.state import Campaign
from rollerlib.core.house import HouseRules
from rollerlib.games.sw.commands import turns, waiting
from rollerlib.games.sw.commands.recording import record
from rollerlib.games.sw.language.contests import Aparar
from rollerlib.games.sw.language.damage import Recebi
from rollerlib.games.sw.language.heard import Acerto, Resisti
from rollerlib.games.sw.language.manobras import ManobraResult
from rollerlib.games.sw.pending import FollowUp
from rollerlib.games.sw.rolls import action_limits, attack_inputs
from rollerlib.games.sw.rolls.contests import opponent_of
from rollerlib.games.sw.rolls.follow_ups import damage_to_write_down, follow_ups_suffered
from rollerlib.games.sw.rolls.participants import Participants, SheetRoll, sheet_roll
from rollerlib.games.sw.rolls.pe import pay, with_pe_of
from rollerlib.games.sw.rolls.resisting import after_resisting
from rollerlib.games.sw.rolls.settling import actor_after, effect_of
from rollerlib.games.sw.rules import derived, fight, grapple, origins, wounds_and_pe
from rollerlib.games.sw.rules.consequences.base import Consequence, Situation
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.effect import Effect
from rollerlib.games.sw.rules.opposed import Answer
from rollerlib.games.sw.state import SwState, sw_of

_OTHER_ROLE: dict[grapple.Role, grapple.Role] = {
    "": "",
    "attacker": "defender",
    "defender": "attacker",
}


def bind_attack(participants: Participants, asked: Acerto) -> SheetRoll[Acerto]:
    """`sw: acerto`. One who could parry sees the form first, to say so before the verdict."""
    state, actor = participants.state, participants.actor
    roll = attack_inputs.with_protecao(asked, participants.sw, actor)
    steps = attack_inputs.origins_of(roll, actor, actor)
    if asked.used:
        acting = [each for each in participants.enemies() if each in turns.acting(state)]
        only_enemy = participants.enemies() if len(participants.enemies()) == 1 else []
        participants = participants.with_target(acting or only_enemy)
        roll = attack_inputs.with_size(roll, actor, participants.target)
    elif participants.sw.grapple_of(actor.id):
        roll = roll.supplying(desvio=grapple.STRAY_FACES)
    if asked.resisted:
        skill = participants.draft.skill
        if skill not in asked.resisted:
            skill = derived.best_of(actor, asked.resisted, roll.house)
        roll = roll.supplying(contra=derived.die_of(actor, skill, roll.house))
        roll = roll.with_sheet(resisting_skill=skill)
        steps += origins.die(actor, skill, roll.house)
    why_not_parry = action_limits.why_cannot_parry(state, actor)
    return sheet_roll(
        participants,
        asked,
        roll,
        who=actor.name,
        resisting_skills=asked.resisted,
        warnings=[why_not_parry] if asked.aparar else [],
        is_action=False,
        confirm=not asked.used and not why_not_parry,
        costly=bool(asked.aparar or asked.resisted),
        origins=steps,
    )


def settle_attack(
    context: Context, state: Campaign, bound: SheetRoll[Acerto], result: ManobraResult
) -> Campaign:
    """A hit waits for its damage, and a manobra leaves its effect pending on the actor."""
    roll, actor, to_hit = bound.roll, bound.participants.actor, result.to_hit
    if to_hit is None:
        return state
    if roll.aparar:
        actor = wounds_and_pe.regain_pe(actor, to_hit.aparar.pe_regained if to_hit.aparar else 0)
        state = record(context, state, fight.after_aparar(actor), noted=True)
    if result.answer:
        state = after_resisting(context, state, actor, roll.sheet.resisting_skill, result.answer)
    if roll.used:
        return _suffer(context, state, bound.participants, roll.suffered(result))
    if not to_hit.hit:
        return state
    damage = damage_to_write_down(actor, Recebi().writing(distancia=roll.distancia))
    return waiting.leave_pending(context, state, follow_ups=[damage])


def bind_move(participants: Participants, asked: Resisti) -> SheetRoll[Resisti]:
    """`sw: resisti`: the actor's answer to a move by its partner, or by its prisoner."""
    actor, sw = participants.actor, participants.sw
    role = sw.role_of(actor.id)
    other = opponent_of(sw, actor) if role else _prisoner_of(participants)
    participants = replace(participants, draft=replace(participants.draft, target=other))
    skills = grapple.DEFENDER_SKILLS if role == "defender" else grapple.ATTACKER_SKILLS
    skill = asked.nome if asked.nome in skills else derived.best_of(actor, skills, asked.house)
    roll = asked.supplying(nome=skill, dado=derived.die_of(actor, skill, asked.house))
    roll = attack_inputs.with_size(with_pe_of(roll, actor), actor, participants.target)
    return sheet_roll(
        participants,
        asked,
        roll,
        who=actor.name,
        skills=skills,
        refusal=grapple.why_not_in_role(asked.acao, _OTHER_ROLE[role]),
        warnings=[_why_move_is_doubtful(sw, actor, asked)],
        is_action=False,
        origins=participants.die_origins(roll, skill),
    )


def _why_move_is_doubtful(sw: SwState, actor: Creature, asked: Resisti) -> str:
    """What this phone's sheets have against the other's move. They may be behind, so it warns."""
    if not asked.knows("acao"):
        return ""
    if asked.acao == "prender" and not actor.has("Imobilizado"):
        return f"Só se prende quem está Imobilizado, e {actor.name} não está."
    if asked.acao != "soltar" and sw.is_partner_pinned(actor.id):
        return "O outro está Imobilizado, e só pode tentar se soltar."
    return ""


def _prisoner_of(participants: Participants) -> int:
    for creature in participants.everyone_else():
        tied = creature.condition("Imobilizado")
        if tied and tied.about == participants.actor.id:
            return creature.id
    return 0


def settle_move(
    context: Context, state: Campaign, bound: SheetRoll[Resisti], answer: Answer
) -> Campaign:
    """Charge the actor. If it lost, the move's effect is left pending on it."""
    roll = bound.roll
    actor = pay(bound.participants.actor, roll, answer, regained=answer.pe_regained)
    actor = actor_after(actor, roll.consequences(answer), Situation(roll.house))
    state = record(context, state, actor, noted=True)
    return _suffer(context, state, bound.participants, roll.suffered(answer))


def _suffer(
    context: Context,
    state: Campaign,
    participants: Participants,
    consequences: tuple[Consequence, ...],
) -> Campaign:
    effect = effect_of(consequences, Effect(participants.actor.id, participants.draft.target or 0))
    follow_ups = follow_ups_suffered(consequences, participants)
    return waiting.leave_pending(context, state, [effect], follow_ups)


def aparar_skill(defender: Creature, house: HouseRules) -> str:
    """The competência that a creature rolls for Aparar: its best with the weapon in hand."""
    skills = attack_inputs.attack_skills(defender, defender.weapon())
    return derived.best_of(defender, skills, house)


def bind_aparar(participants: Participants, asked: Aparar) -> SheetRoll[Aparar]:
    """`sw: aparar`: the actor's answer to an attack that was rolled elsewhere."""
    actor, house = participants.actor, participants.house
    roll = asked.supplying(dado=derived.die_of(actor, aparar_skill(actor, house), house))
    warnings = [action_limits.why_cannot_parry(participants.state, actor)]
    if damage_to_take(participants.sw, actor.id):
        warnings.append("O ataque já acertou, e Aparar se anuncia antes do resultado.")
    return sheet_roll(participants, asked, with_pe_of(roll, actor), warnings=warnings)


def damage_to_take(sw: SwState, creature: int) -> list[FollowUp]:
    """The damage of the latest hit on a creature, if that is still to be written down."""
    return [f for f in sw.follow_ups if (f.kind, f.actor) == ("damage_taken", creature)][-1:]


def settle_aparar(
    context: Context, state: Campaign, bound: SheetRoll[Aparar], answer: Answer
) -> Campaign:
    """Aparar spends the actor's attack. One that the GM allowed late cancels the hit's damage."""
    if answer.wins:
        state = waiting.dismiss(context, state, damage_to_take(sw_of(state), bound.draft.actor))
    actor = pay(bound.participants.actor, bound.roll, answer, regained=answer.pe_regained)
    return record(context, state, fight.after_aparar(actor), noted=True)
