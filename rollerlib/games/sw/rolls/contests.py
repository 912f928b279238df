"""Binds and settles an opposed check, and a move inside a grapple."""

from rollerlib.campaign.commands import Context
from rollerlib.campaign.state import Campaign
from rollerlib.games.sw.commands import waiting
from rollerlib.games.sw.commands.recording import record
from rollerlib.games.sw.language.contests import Luta, Resistido
from rollerlib.games.sw.rolls.attack_inputs import with_size
from rollerlib.games.sw.rolls.follow_ups import follow_ups_of
from rollerlib.games.sw.rolls.participants import Participants, SheetRoll, sheet_roll
from rollerlib.games.sw.rolls.pe import pay, with_pe_of
from rollerlib.games.sw.rolls.resisting import (
    resistance_origins,
    settle_resistance,
    with_resistance,
)
from rollerlib.games.sw.rolls.settling import actor_after, effect_of
from rollerlib.games.sw.rules import derived, grapple, narration, traits
from rollerlib.games.sw.rules.consequences.base import Situation
from rollerlib.games.sw.rules.consequences.on_target import Drags
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.effect import Effect
from rollerlib.games.sw.rules.opposed import Contest

Skills = tuple[str, ...]


def bind(participants: Participants, asked: Resistido) -> SheetRoll[Resistido]:
    """Fill an opposed check in from the two sheets."""
    if isinstance(asked, Luta):
        return _bind_grapple_move(participants, asked)
    participants = participants.with_target()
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


def _bind_grapple_move(participants: Participants, asked: Luta) -> SheetRoll[Resistido]:
    """Outside a grapple that the sheets know of, any move may be rolled."""
    actor, sw = participants.actor, participants.sw
    partner = sw.partner(actor.id)
    participants = participants.with_target([partner] if partner else None)
    is_defender = not grapple.MOVES[asked.acao].attacker
    refusal = ""
    if sw.grapple_of(actor.id):
        is_defender = sw.is_defender(actor.id)
        refusal = grapple.why_forbidden(
            asked.acao, actor, participants.target, as_defender=is_defender
        )
    skills: Skills = grapple.DEFENDER_SKILLS if is_defender else grapple.ATTACKER_SKILLS
    resisting = grapple.ATTACKER_SKILLS if is_defender else grapple.DEFENDER_SKILLS
    if asked.acao == "conjurar":
        skills = ("Conjuração",)
    roll = with_size(asked.with_sheet(is_defender=is_defender), actor, participants.target)
    return _bind(participants, asked, roll, skills, resisting, refusal)


def _bind(
    participants: Participants,
    asked: Resistido,
    roll: Resistido,
    skills: Skills,
    resisting: Skills,
    refusal: str = "",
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
        # Trying to break free is what an Imobilizado creature can still do.
        is_action=not actor.has("Imobilizado"),
        origins=(*participants.die_origins(roll, skill), *resistance_origins(roll, participants)),
    )


def settle(
    context: Context, state: Campaign, bound: SheetRoll[Resistido], result: Contest
) -> Campaign:
    """Charge both creatures. A grapple move also takes an action, and leaves its effect pending."""
    roll, participants = bound.roll, bound.participants
    consequences = roll.consequences(result)
    actor = pay(participants.actor, roll, regained=result.attempt.regained)
    actor = actor_after(actor, consequences, Situation(roll.house))
    if isinstance(roll, Luta):
        actor = actor.spending_actions(1)
    state = record(context, state, actor, noted=True)
    state = settle_resistance(context, state, bound, result.answer)
    if not isinstance(roll, Luta):
        return state
    for consequence in consequences:
        if isinstance(consequence, Drags):
            passos = consequence.passos(derived.passos(actor))
            state = state.with_step(narration.distance_step(passos))
            state = state.with_notes(f"Arrasta até {narration.passos(passos)}")
    effects = []
    if result.won and participants.target:
        effects.append(effect_of(consequences, Effect(participants.target.id, actor.id)))
    follow_ups = follow_ups_of(consequences, participants)
    return waiting.leave_pending(context, state, effects, follow_ups)
