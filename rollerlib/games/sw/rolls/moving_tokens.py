"""Hands a roll's pushes, feints and drags to the map. With no map, they stay as words."""

from dataclasses import replace
from typing import Any

from rollerlib.campaign.commands import Context
from rollerlib.campaign.state import Campaign
from rollerlib.games.sw import on_map
from rollerlib.games.sw.commands import waiting
from rollerlib.games.sw.language.attack import Ataque
from rollerlib.games.sw.rolls.participants import SheetRoll
from rollerlib.games.sw.rules import derived
from rollerlib.games.sw.rules.consequences.on_target import Drags, Lures, Pushes
from rollerlib.games.sw.rules.effect import Effect
from rollerlib.games.sw.rules.positions.board import MAX_BOARD_SIDE
from rollerlib.games.sw.state import sw_of


def leave_moves(context: Context, state: Campaign, bound: SheetRoll[Any], result: Any) -> Campaign:
    """A push joins the result that waits for "Aplicar". A feint or a drag waits for its square."""
    board = on_map.board_of(state)
    if board is None:
        return state
    for roller, each in bound.each_part(result):
        has_strayed = isinstance(roller.roll, Ataque) and each.strayed
        actor, target = roller.creature, bound.strays_to if has_strayed else bound.draft.target or 0
        if not board.token(actor.id) or not board.token(target):
            continue
        for consequence in roller.roll.consequences(each):
            if isinstance(consequence, Drags):
                passos = consequence.passos(derived.passos(actor))
                state = on_map.with_movement(state, actor.id, drags=passos)
            elif isinstance(consequence, Lures):
                passos = min(MAX_BOARD_SIDE, consequence.passos)
                state = on_map.with_movement(state, target, lured=passos)
            elif isinstance(consequence, Pushes):
                state = _with_push(context, state, Effect(target, actor.id), consequence.passos)
    return state


def _with_push(context: Context, state: Campaign, between: Effect, passos: int) -> Campaign:
    """The campaign in which the latest roll's effect on a target also pushes it."""

    def pushing(effect: Effect) -> Effect:
        return replace(effect, pushes=min(MAX_BOARD_SIDE, effect.pushes + passos))

    assert state.last is not None
    result = next((each for each in sw_of(state).results if each.id == state.last.id), None)
    if result is None:
        return waiting.leave_pending(context, state, [pushing(between)])
    on_target = next((each for each in result.effects if each.target == between.target), between)
    others = (each for each in result.effects if each is not on_target)
    return waiting.with_result(state, replace(result, effects=(pushing(on_target), *others)))
