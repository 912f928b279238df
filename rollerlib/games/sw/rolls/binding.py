"""Hands each SW roll to the functions that fill it in from the sheets, and that settle it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from rollerlib.campaign.binding import Bound
from rollerlib.campaign.commands import Context
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.core.refusal import why_not
from rollerlib.core.roll import Roll
from rollerlib.games.sw.commands import named_targets, waiting
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.language.base import SwSentence
from rollerlib.games.sw.language.checks import Espirito, Teste
from rollerlib.games.sw.language.contests import Aparar, Luta, Resistido
from rollerlib.games.sw.language.damage import Dano, Recebi
from rollerlib.games.sw.language.heard import Acerto, Resisti
from rollerlib.games.sw.language.initiative import Iniciativa
from rollerlib.games.sw.language.knockout import Nocaute
from rollerlib.games.sw.language.manobras import ManobraRoll
from rollerlib.games.sw.language.other_actions import Defesa, Mirar, Misericordia, Proteger
from rollerlib.games.sw.language.saving_throws import Area, Cura, Incapacitacao, Recuperar
from rollerlib.games.sw.rolls import (
    announcing,
    answering,
    attack,
    attack_settling,
    checks,
    contests,
    damage,
    heard,
    house_manobras,
    initiative,
    manobras,
    moving_tokens,
    other_actions,
    reporting,
    saving_throws,
)
from rollerlib.games.sw.rolls.due import check_due
from rollerlib.games.sw.rolls.participants import Participants, SheetRoll
from rollerlib.games.sw.rolls.pe import why_fall_not_counted
from rollerlib.games.sw.rolls.settling import REMEMBERED, remember_typed_defences
from rollerlib.games.sw.rules.consequences.base import Situation
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.seat import active_creature, seat_of
from rollerlib.games.sw.state import sw_of

T = TypeVar("T")

_SOMEBODY_LEFT = "Alguém desta rolagem não está mais na campanha. Escolha de novo."


class _Handlers(NamedTuple):
    bind: Callable[[Participants, Any], SheetRoll[Any]]
    settle: Callable[[Context, Campaign, SheetRoll[Any], Any], Campaign]


_HANDLERS: dict[type, _Handlers] = {
    Ataque: _Handlers(attack.bind, attack_settling.settle),
    ManobraRoll: _Handlers(manobras.bind, manobras.settle),
    Resistido: _Handlers(contests.bind, contests.settle),
    Dano: _Handlers(damage.bind_damage, damage.settle_damage),
    Recebi: _Handlers(damage.bind_damage_taken, damage.settle_damage_taken),
    Acerto: _Handlers(heard.bind_attack, heard.settle_attack),
    Resisti: _Handlers(heard.bind_move, heard.settle_move),
    Aparar: _Handlers(heard.bind_aparar, heard.settle_aparar),
    Defesa: _Handlers(other_actions.bind_stance, other_actions.settle_stance),
    Mirar: _Handlers(other_actions.bind_aim, other_actions.settle_aim),
    Misericordia: _Handlers(other_actions.bind_misericordia, other_actions.settle_misericordia),
    Proteger: _Handlers(other_actions.bind_proteger, other_actions.settle_proteger),
    Teste: _Handlers(checks.bind_check, checks.settle_check),
    Espirito: _Handlers(checks.bind_spirit, checks.settle_spirit),
    Recuperar: _Handlers(saving_throws.bind_group_save, saving_throws.settle_recovery),
    Area: _Handlers(saving_throws.bind_group_save, saving_throws.settle_area),
    Incapacitacao: _Handlers(saving_throws.bind_fall, saving_throws.settle_fall),
    Nocaute: _Handlers(saving_throws.bind_knockout, saving_throws.settle_knockout),
    Cura: _Handlers(saving_throws.bind_healing, saving_throws.settle_healing),
    Iniciativa: _Handlers(initiative.bind, initiative.settle),
}


def for_class_of(roll: SwSentence[Any], by_class: Mapping[type, T]) -> T:
    """The entry for a roll's own class, or else for its nearest base class."""
    return next(by_class[each] for each in type(roll).__mro__ if each in by_class)


def bind(state: Campaign, roll: Roll[Any], draft: Draft) -> Bound:
    """Fill an SW roll in from the sheets of those who take part."""
    assert isinstance(roll, SwSentence)
    roll, draft = house_manobras.with_house_manobras(state, roll, draft)
    if draft.actor and not sw_of(state).find(draft.actor):
        return Bound(roll=roll, draft=draft, refusal="Quem ia rolar não está mais na campanha.")
    actor = _actor(state, roll, draft)
    if actor is None:
        seat = seat_of(state)
        last_typed = {name: getattr(seat, name) for name in REMEMBERED if hasattr(roll, name)}
        nobodys = Draft(
            draft.text, target_name=draft.target_name, spare=draft.spare, lists_all=draft.lists_all
        )
        return Bound(roll=roll.suggesting(**last_typed), draft=nobodys)
    named = Participants(
        state, replace(draft, actor=actor.id), actor, is_actor_named=draft.actor == actor.id
    )
    present = named.as_in(state)
    bound = for_class_of(roll, _HANDLERS).bind(present, roll)
    if refusal := why_not(lambda: check_due(state, named.draft)):
        return replace(bound, refusal=refusal)
    if present.draft != named.draft:
        return replace(bound, refusal=_SOMEBODY_LEFT)
    if draft.weapon and actor.weapon(draft.weapon) is None:
        return replace(bound, refusal=f"{actor.name} não tem mais essa arma. Escolha outra.")
    return bound


def _actor(state: Campaign, roll: SwSentence[Any], draft: Draft) -> Creature | None:
    """The creature that makes a roll, if any does.

    A text that brings the sheet's numbers is nobody's, so that an example never marks a sheet.
    """
    if draft.actor:
        return sw_of(state).creature(draft.actor)
    is_defending = isinstance(roll, Acerto | Recebi)
    from_the_sheet = {"protecao", "resistencia"} if is_defending else {"dado", "dano"}
    if roll.written & from_the_sheet:
        return None
    active = active_creature(state)
    if active and isinstance(roll, Luta):
        return contests.likely_grappler(sw_of(state), active, roll)
    return active


def settle(context: Context, state: Campaign, bound: Bound, result: Any) -> Campaign:
    """Charge a finished roll's costs, and keep what it leaves to do.

    A roll that was paused may be bound to older sheets, so it is settled on those of `state`.
    """
    state = announcing.announce(state, bound, result)
    state = named_targets.with_latest(state, bound.draft.target_name)
    if not isinstance(bound, SheetRoll):
        assert isinstance(bound.roll, SwSentence)
        return remember_typed_defences(state, bound.roll)
    state = reporting.start_report(state, bound, result)
    target = bound.participants.target
    if target and not sw_of(state).find(target.id):
        state = state.with_notes(context.log(f"{target.name} saiu da campanha durante a rolagem"))
    state = waiting.without_misses(state, {bound.draft.actor})
    state = answering.end_answered(context, state, bound)
    state = for_class_of(bound.asked, _HANDLERS).settle(context, state, bound.as_in(state), result)
    state = moving_tokens.leave_moves(context, state, bound, result)
    return house_manobras.learn(_noting_the_spared(context, state, bound, result), bound.asked)


def _noting_the_spared(
    context: Context, state: Campaign, bound: SheetRoll[Any], result: Any
) -> Campaign:
    """Say which of a roll's consequences found nothing to take from the roller."""
    for roller, each in bound.each_part(result):
        situation = Situation(state.house, roller.weapon)
        reasons = [
            consequence.why_not_counted(roller.creature, situation)
            for consequence in roller.roll.consequences(each)
        ]
        reasons.append(why_fall_not_counted(roller.creature, roller.roll, each))
        for why in filter(None, reasons):
            state = state.with_notes(context.log(f"Não conta: {why}"))
    return state
