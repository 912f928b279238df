"""Binds and settles an opposed check, and a move inside a grapple."""

from collections.abc import Iterable
from dataclasses import replace

from rollerlib.campaign.commands import Context
from rollerlib.campaign.state import Campaign
from rollerlib.games.sw.commands import waiting
from rollerlib.games.sw.commands.recording import record
from rollerlib.games.sw.language.contests import Luta, Resistido
from rollerlib.games.sw.rolls import action_limits, answers
from rollerlib.games.sw.rolls.attack_inputs import with_size
from rollerlib.games.sw.rolls.follow_ups import follow_ups_of
from rollerlib.games.sw.rolls.participants import Participants, SheetRoll, sheet_roll
from rollerlib.games.sw.rolls.pe import pay, with_pe_of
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
from rollerlib.games.sw.rules import derived, grapple, narration, traits
from rollerlib.games.sw.rules.consequences.base import Situation
from rollerlib.games.sw.rules.consequences.on_target import Drags
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.effect import Effect
from rollerlib.games.sw.rules.opposed import Contest
from rollerlib.games.sw.state import SwState

Skills = tuple[str, ...]


def bind(participants: Participants, asked: Resistido) -> SheetRoll[Resistido]:
    """Fill an opposed check in from the two sheets."""
    if isinstance(asked, Luta):
        return _bind_grapple_move(participants, asked)
    participants, asked = participants.aiming(asked)
    skills = _trained(participants.actor, also=asked.nome)
    resisting = _trained(participants.target or participants.actor, also=participants.draft.skill)
    return _bind(participants, asked, asked, skills, resisting)


def _trained(creature: Creature, also: str) -> Skills:
    """The traits that a creature would plausibly roll in any contest."""
    return tuple(
        name
        for name in traits.NAMES
        if name not in traits.COMPETENCIAS or name in creature.ranks or name == also
    )


def why_forbidden(sw: SwState, actor: Creature, word: str) -> str:
    """Why a creature may not try a grapple move, or nothing if the move is legal."""
    is_pinned = sw.is_partner_pinned(actor.id)
    return grapple.why_forbidden(word, actor, sw.role_of(actor.id), other_is_pinned=is_pinned)


def likely_grappler(sw: SwState, active: Creature, asked: Luta) -> Creature:
    """Who makes a move that names nobody: the active creature, or else one that may make it."""
    if not asked.knows("acao"):
        return active
    candidates = (active, sw.partner(active.id), *sw.creatures)
    able = (each for each in candidates if each and not why_forbidden(sw, each, asked.acao))
    return next(able, active)


def opponent_of(sw: SwState, actor: Creature) -> int:
    """Whom a creature's grapple moves are against: its partner, or whoever tied it up, or 0."""
    if sw.grapple_of(actor.id):
        partner = sw.partner(actor.id)
        return partner.id if partner else 0
    tied = actor.condition("Imobilizado")
    return tied.about if tied else 0


def _bind_grapple_move(participants: Participants, asked: Luta) -> SheetRoll[Resistido]:
    actor, sw = participants.actor, participants.sw
    draft = replace(participants.draft, target=opponent_of(sw, actor))
    participants, asked = replace(participants, draft=draft).aiming(asked)
    is_defender = sw.role_of(actor.id) != "attacker"
    skills: Skills = grapple.DEFENDER_SKILLS if is_defender else grapple.ATTACKER_SKILLS
    resisting = grapple.ATTACKER_SKILLS if is_defender else grapple.DEFENDER_SKILLS
    if asked.acao == "conjurar":
        skills = ("Conjuração",)
    target = participants.target
    roll = with_size(asked.with_sheet(is_defender=is_defender), actor, target)
    # Trying to break free is what an Imobilizado creature can still do.
    unpinned = actor.without_conditions("Imobilizado")
    warnings = [
        action_limits.why_cannot_act(participants.state, unpinned),
        action_limits.why_no_time(participants.state, actor, 1, is_attack=asked.acao == "dano"),
    ]
    if asked.acao == "desarmar" and target and not target.weapon_to_lose(even_if_stowed=True):
        warnings.append(f"{target.name} não tem arma para perder.")
    refusal = why_forbidden(sw, actor, asked.acao)
    return _bind(participants, asked, roll, skills, resisting, refusal, warnings)


def _bind(
    participants: Participants,
    asked: Resistido,
    roll: Resistido,
    skills: Skills,
    resisting: Skills,
    refusal: str = "",
    warnings: Iterable[str] = (),
) -> SheetRoll[Resistido]:
    actor = participants.actor
    skill = roll.nome if roll.nome in skills else derived.best_of(actor, skills, roll.house)
    roll = roll.supplying(nome=skill, dado=derived.die_of(actor, skill, roll.house))
    roll = with_resistance(with_pe_of(roll, actor), participants, resisting)
    return sheet_roll(
        participants,
        asked,
        roll,
        skills=skills,
        resisting_skills=resisting,
        refusal=refusal,
        warnings=warnings,
        is_action=not isinstance(roll, Luta),
        origins=(*participants.die_origins(roll, skill), *resistance_origins(roll, participants)),
    )


def settle(
    context: Context, state: Campaign, bound: SheetRoll[Resistido], result: Contest
) -> Campaign:
    """Charge both creatures. A grapple move also takes an action, and leaves its effect pending."""
    roll, participants = bound.roll, bound.participants
    consequences = roll.consequences(result)
    actor = pay(participants.actor, roll, result, regained=result.attempt.regained)
    actor = actor_after(actor, consequences, Situation(roll.house))
    if isinstance(roll, Luta):
        actor = actor.spending_actions(1)
        actor = replace(actor, has_attacked=actor.has_attacked or roll.acao == "dano")
    state = record(context, remember_typed_defences(state, roll), actor, noted=True)
    state = settle_resistance(context, state, bound, result.answer)
    if not isinstance(roll, Luta):
        return state
    for consequence in consequences:
        if isinstance(consequence, Drags):
            passos = consequence.passos(derived.passos(actor))
            state = state.with_step(narration.distance_step(passos))
            state = state.with_notes(f"Arrasta até {narration.passos(passos)}")
    if roll.anunciar and not result.attempt.ones:
        return waiting.leave_pending(
            context, state, (), answers.to_grapple_move(participants, roll)
        )
    if not result.won:
        return state
    effect = effect_of(consequences, Effect(participants.draft.target or 0, actor.id))
    return leave_on_target(context, state, effect, follow_ups_of(consequences, participants))
