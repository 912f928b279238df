"""The map's block, with no aim on the Mesa, or under the aim that the page asks about."""

from dataclasses import replace

from rollerlib import protocol
from rollerlib.campaign.expecting import fingerprint
from rollerlib.campaign.state import Campaign
from rollerlib.campaign.views.blocks import action, buttons, present
from rollerlib.core.codec import Damaged, decode
from rollerlib.core.refusal import Refused
from rollerlib.games.sw import on_map
from rollerlib.games.sw.commands.map_editing import start_map
from rollerlib.games.sw.rules.battle_map import Spot
from rollerlib.games.sw.rules.positions.board import Square
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.views.map.aim import Aim, Tool, selected, usual_mover
from rollerlib.games.sw.views.map.area_tool import area_preview
from rollerlib.games.sw.views.map.drawing import drawn_tokens
from rollerlib.games.sw.views.map.gestures import after_gesture
from rollerlib.games.sw.views.map.move_tool import move_preview
from rollerlib.games.sw.views.map.wall_tool import wall_preview
from rollerlib.protocol import Block, Buttons, Map, MapDrawing, MapSwitch

_TOOLS: dict[Tool, str] = {"move": "Peças", "walls": "Paredes", "area": "Área"}


def map_switch(state: Campaign) -> Block | None:
    """The choice between the list and the map, or the button that starts a map."""
    if battle_map := sw_of(state).map:
        return MapSwitch(type="map_switch", key=battle_map.id)
    return buttons("", action("Mapa", start_map(), style="quiet", icon="map"))


def map_block(state: Campaign) -> Map | None:
    """The map as the Mesa stores it, if there is one."""
    return _map(state, Aim(), []) if sw_of(state).map else None


def aimed_map(state: Campaign, aim: protocol.MapAim, trail: list[protocol.MapSquare]) -> Map:
    """The map after a gesture. The map may have shrunk since the page drew it."""
    try:
        aimed, spots = decode(Aim, aim), decode(tuple[Spot, ...], trail)
    except Damaged as fault:
        raise Refused(f"Esse toque no mapa {fault.problem}.") from None
    fitting = on_map.map_of(state).fitting
    aimed = replace(aimed, squares=tuple(Spot(*fitting(each.square)) for each in aimed.squares))
    return _map(state, aimed, [fitting(each.square) for each in spots])


def _map(state: Campaign, aim: Aim, trail: list[Square]) -> Map:
    battle_map, board = on_map.map_of(state), on_map.board_of(state)
    assert board is not None
    if aim.tool == "walls":
        preview = wall_preview(state, aim, trail)
    elif aim.tool == "area":
        aim = replace(aim, squares=(Spot(*trail[-1]),)) if trail else aim
        preview = area_preview(state, aim)
    else:
        aim = after_gesture(state, board, aim, trail) if trail else aim
        preview = move_preview(state, aim)

    who, usual = selected(state, aim), usual_mover(state)
    tools = (
        aim.at_nothing().set_by(action(label, selected=tool == aim.tool), tool=tool)
        for tool, label in _TOOLS.items()
        if state.is_gm or tool != "walls"
    )
    return Map(
        type="map",
        key=battle_map.id,
        game="sw",
        moment=fingerprint(battle_map.id, sw_of(state).turn_number, usual.id if usual else 0),
        aim=aim.message(),
        drawing=MapDrawing(
            label=f"Mapa de {board.width} colunas e {board.height} linhas",
            rows=list(preview.rows or battle_map.rows),
            tokens=drawn_tokens(state, board, who.id if who else 0, preview.targets),
            zones=preview.zones,
            path=preview.path,
            paints=aim.tool == "walls",
        ),
        legend=present(preview.legend),
        tools=Buttons(type="buttons", actions=list(tools), layout="segments"),
        blocks=present(preview.blocks),
        bar=present(preview.bar),
        on_drop=preview.on_drop,
    )
