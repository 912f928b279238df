"""Hands each SW roll to the code that fills it in from the sheets."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rollerlib.campaign.binding import Bound
from rollerlib.campaign.blocks import Maybe
from rollerlib.campaign.commands import Turn
from rollerlib.campaign.state import Campaign, Draft
from rollerlib.campaign.sw import (
    aftermath,
    attacking,
    blows,
    deeds,
    halves,
    initiative,
    manoeuvring,
    mesa,
    repertoire,
    testing,
)
from rollerlib.campaign.sw.cast import Cast
from rollerlib.sw.language import attacks, checks, contests, damage, saves, trick
from rollerlib.sw.language.checks import SwSentence
from rollerlib.sw.language.deeds import Defesa, Mirar, Misericordia, Proteger

# A roll goes to the first of its classes that is here.
_BINDERS: dict[type, Callable[[Cast, Any], Bound]] = {
    attacks.Ataque: attacking.bind,
    trick.Trick: manoeuvring.bind_trick,
    contests.Resistido: manoeuvring.bind_contest,
    contests.Aparar: halves.bind_parry,
    damage.DanoAvulso: halves.bind_damage,
    damage.Recebi: halves.bind_received,
    damage.Acerto: halves.bind_told,
    Defesa: deeds.bind_stance,
    Mirar: deeds.bind_aim,
    Misericordia: deeds.bind_mercy,
    Proteger: deeds.bind_shielding,
    checks.Teste: testing.bind_test,
    checks.Espirito: testing.bind_spirit,
    saves.Recuperar: testing.bind_saves,
    saves.Area: testing.bind_saves,
    saves.Incapacitacao: testing.bind_fall,
    saves.Nocaute: testing.bind_knockout,
    saves.Cura: testing.bind_healing,
    saves.Iniciativa: initiative.bind,
}


def bind(state: Campaign, roll: SwSentence[Any], draft: Draft) -> Bound:
    """A text that brings its own numbers is nobody's, so that an example never marks a sheet."""
    side = state.sw
    roll, draft = repertoire.offering(state, roll, draft)
    own = (
        {"protecao", "resistencia"}
        if isinstance(roll, damage.Acerto | damage.Recebi)
        else {"dado", "dano"}
    )
    actor = side.find(draft.actor) or (None if roll.written & own else side.find(side.active))
    if actor is None:
        memory = {
            name: getattr(side, name) for name in ("protecao", "resistencia") if hasattr(roll, name)
        }
        roll = roll.suggesting(**memory)
        return Bound(
            roll,
            Draft(draft.text, spare=draft.spare),
            settle=lambda _turn, state, _result: blows.remembering(state, roll),
        )
    binder = next(_BINDERS[kind] for kind in type(roll).__mro__ if kind in _BINDERS)
    cast = Cast(state, replace(draft, actor=actor.id), actor, draft.actor == actor.id)
    bound = binder(cast, roll)

    def settle(turn: Turn, before: Campaign, result: Any) -> Campaign:
        after = repertoire.learning(bound.settle(turn, before, result), roll)
        return aftermath.dropped(turn, before, after)

    return replace(bound, settle=settle)


def next_steps(state: Campaign) -> list[Maybe]:
    """What can follow an SW roll that involved a sheet."""
    if state.last is None or not state.last.draft.actor:
        return []
    return [*aftermath.pending_blocks(state, misses=True), mesa.carry_on(state)]
