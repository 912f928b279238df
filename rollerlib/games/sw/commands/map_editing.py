"""The commands with which the GM starts a map, shapes it, and puts a token anywhere on it."""

from typing import Annotated

from rollerlib.campaign.commands import Context, command
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Between, Id
from rollerlib.core.refusal import Refused
from rollerlib.core.words import dotted
from rollerlib.games.sw import on_map
from rollerlib.games.sw.rules import deployment
from rollerlib.games.sw.rules.battle_map import MAX_SQUARES, BattleMap, Spot, rows_of
from rollerlib.games.sw.rules.positions.board import MAX_BOARD_SIDE
from rollerlib.games.sw.state import sw_of, with_sw

MIN_SIDE = 4

Growth = Annotated[int, Between(-MAX_BOARD_SIDE, MAX_BOARD_SIDE)]


@command("sw.start_map")
def start_map(context: Context, state: Campaign) -> Campaign:
    """Lay out an empty map. `map_upkeep.py` then places the creatures, as it does any newcomer."""
    sw = sw_of(state)
    if sw.map:
        raise Refused("A mesa já tem um mapa.")
    side = deployment.side_for([sw.token_of(each, (0, 0), state.house) for each in sw.creatures])
    context.log("Mapa na mesa")
    return with_sw(state, map=BattleMap(context.new_id(), rows_of(side, side)))


@command("sw.remove_map")
def remove_map(context: Context, state: Campaign, map_id: Id) -> Campaign:
    """Go on without the map."""
    if on_map.map_of(state).id != map_id:
        raise Refused("A mesa já tem outro mapa.")
    context.log("Mapa tirado da mesa")
    return with_sw(state, map=None)


@command("sw.paint_walls")
def paint_walls(
    context: Context,
    state: Campaign,
    squares: Annotated[tuple[Spot, ...], Between(1, MAX_SQUARES)],
    is_wall: bool,
) -> Campaign:
    """Turn some squares into walls, or back into floor."""
    context.set_undo_label("Parede pintada" if is_wall else "Parede apagada")
    painted = on_map.map_of(state).painted((each.square for each in squares), is_wall=is_wall)
    return with_sw(state, map=painted)


@command("sw.resize_map")
def resize_map(context: Context, state: Campaign, columns: Growth, rows: Growth) -> Campaign:
    """Add some columns and rows, or take them away."""
    battle_map = on_map.map_of(state)
    width, height = _grown(battle_map.width, columns), _grown(battle_map.height, rows)
    context.set_undo_label(f"Mapa de {width} × {height}")
    return with_sw(state, map=battle_map.resized(width, height))


def _grown(side: int, by: int) -> int:
    """An author's map may be smaller than the GM can make one."""
    return max(min(side, MIN_SIDE), min(MAX_BOARD_SIDE, side + by))


@command("sw.put_token")
def put_token(context: Context, state: Campaign, creature: Id, to: Spot) -> Campaign:
    """Put a token on any square, at no cost and provoking nobody."""
    who = sw_of(state).creature(creature)
    context.set_undo_label(dotted(who.name, "outra casa no mapa"))
    state = on_map.with_movement(state, who.id, charged=0, lured=0, drags=0)
    return on_map.with_token_on(state, who, to.square)
