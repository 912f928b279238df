"""The tool "Paredes": painting walls, the map's size, and putting the map away."""

from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import action, buttons, grid, saved_counter
from rollerlib.campaign.views.pieces import tag
from rollerlib.games.sw import on_map
from rollerlib.games.sw.commands.map_editing import MIN_SIDE, paint_walls, remove_map, resize_map
from rollerlib.games.sw.rules.battle_map import Spot
from rollerlib.games.sw.rules.positions.board import MAX_BOARD_SIDE, Square
from rollerlib.games.sw.views.map.aim import Aim, Preview
from rollerlib.games.sw.views.map.bars import bar, done_button

# How many columns or rows a tap adds, so that the largest map is a dozen taps away.
_GROWTH = 4


def wall_preview(state: Campaign, aim: Aim, trail: list[Square]) -> Preview:
    """The map with a stroke painted on it. A stroke that starts on a wall erases."""
    battle_map = on_map.map_of(state)
    rows, paint = battle_map.rows, None
    if trail:
        is_wall = trail[0] not in battle_map.walls
        rows = battle_map.painted(trail, is_wall=is_wall).rows
        squares = tuple(Spot(*each) for each in dict.fromkeys(trail))
        paint = action("Pintar" if is_wall else "Apagar", paint_walls(squares, is_wall))
    width, height = battle_map.width, battle_map.height
    size = grid(
        saved_counter(
            "Colunas", width, MIN_SIDE, MAX_BOARD_SIDE, lambda by: resize_map(by * _GROWTH, 0)
        ),
        saved_counter(
            "Linhas", height, MIN_SIDE, MAX_BOARD_SIDE, lambda by: resize_map(0, by * _GROWTH)
        ),
    )
    remove = action("Tirar o mapa", remove_map(battle_map.id), style="danger", once=True)
    erasing = tag("Para apagar, comece numa parede")
    return Preview(
        rows=rows,
        bar=bar("Toque ou risque para pintar paredes", [erasing], done_button(aim)),
        blocks=[size, buttons("", remove)],
        on_drop=paint,
    )
