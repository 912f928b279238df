"""Reads and changes a campaign's map. Whatever needs a map refuses a campaign that has none."""

from dataclasses import replace
from typing import Any

from rollerlib.campaign.state import Campaign
from rollerlib.core.refusal import Refused
from rollerlib.games.sw.rules.battle_map import BattleMap, Movement, Placed
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.positions.board import Board, Square, Token
from rollerlib.games.sw.state import sw_of, with_sw

_NO_MAP = "Esse mapa não está mais na mesa."


def board_of(state: Campaign) -> Board | None:
    """The map as the rules see it, or None if the fight has none."""
    return sw_of(state).board(state.house)


def map_of(state: Campaign) -> BattleMap:
    """The saved map, which must be there."""
    if battle_map := sw_of(state).map:
        return battle_map
    raise Refused(_NO_MAP)


def located(state: Campaign, who: Creature) -> tuple[Board, Token]:
    """The board, and the token of a creature that must be on it."""
    board = board_of(state)
    if board is None:
        raise Refused(_NO_MAP)
    token = board.token(who.id)
    if token is None:
        raise Refused(f"{who.name} não está no mapa.")
    return board, token


def placed(state: Campaign, creature_id: int) -> Placed:
    """The saved token of a creature that must be on the map."""
    if token := map_of(state).placed(creature_id):
        return token
    raise Refused("Essa criatura não está mais no mapa.")


def movement_of(state: Campaign, creature_id: int) -> Movement:
    """What a creature's token has done in this turn. Off the map, it has done nothing."""
    battle_map = sw_of(state).map
    token = battle_map.placed(creature_id) if battle_map else None
    return token.movement if token and token.movement else Movement()


def has_charged(state: Campaign, creature_id: int, target_id: int) -> bool:
    """Whether a token has already made the run of an Investida at a target."""
    return bool(target_id) and movement_of(state, creature_id).charged == target_id


def with_placed(state: Campaign, creature_id: int, **changes: Any) -> Campaign:
    """The campaign with some of a creature's token changed."""
    token = replace(placed(state, creature_id), **changes)
    return with_sw(state, map=map_of(state).with_token(token))


def with_movement(state: Campaign, creature_id: int, **changes: Any) -> Campaign:
    """The campaign with some of a token's movement changed."""
    movement = replace(movement_of(state, creature_id), **changes)
    return with_placed(state, creature_id, movement=None if movement == Movement() else movement)


def with_token_on(state: Campaign, who: Creature, square: Square) -> Campaign:
    """The campaign with a creature on a square, and with it its mount or its riders.

    That ends any walk that they were in the middle of.
    """
    battle_map = map_of(state)
    x, y = battle_map.fitting(square)
    for each in (who, *sw_of(state).riding_with(who)):
        if battle_map.placed(each.id):
            state = with_placed(state, each.id, x=x, y=y, walk=None)
    return state
