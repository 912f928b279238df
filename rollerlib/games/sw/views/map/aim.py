"""The aim: what a player is about to do on the map. The page holds it, and it is never saved."""

from dataclasses import field, replace
from typing import Annotated, Any, Literal, cast

from rollerlib import protocol
from rollerlib.campaign.state import Campaign
from rollerlib.core.codec import Between, Id
from rollerlib.core.frozen import frozen
from rollerlib.core.jsonable import jsonable_without_defaults
from rollerlib.games.sw.commands import forced_moves
from rollerlib.games.sw.rules.battle_map import Spot
from rollerlib.games.sw.rules.creature import Creature
from rollerlib.games.sw.rules.positions.board import MAX_BOARD_SIDE
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.views.turn_buttons import one_to_act
from rollerlib.protocol import Action, Block, MapPath, MapZone, Tag

Tool = Literal["move", "walls", "area"]
Shape = Literal["burst", "cone"]


@frozen
class Aim:
    """The tool in hand, the selected `token`, and the square or the `target` that it points at.

    With no `token`, the usual one is selected. `shape` and `passos` are those of an area.
    """

    tool: Tool = "move"
    token: Id = 0
    target: Id = 0
    squares: Annotated[tuple[Spot, ...], Between(0, 1)] = ()
    shape: Shape = "burst"
    passos: Annotated[int, Between(1, MAX_BOARD_SIDE)] = 2

    def message(self) -> protocol.MapAim:
        """The aim as the page holds it."""
        return cast("protocol.MapAim", jsonable_without_defaults(self))

    def at_nothing(self) -> "Aim":
        """The same tool and token, pointing at nothing."""
        return replace(self, target=0, squares=())

    def set_by(self, button: Action, **changes: Any) -> Action:
        """A button that also leaves this aim, with some changes, once it has done the rest."""
        return {**button, "aim": replace(self, **changes).message()}


@frozen(kw_only=True)
class Preview:
    """What a tool adds to the map under an aim. The fields are those of `protocol.Map`."""

    zones: list[MapZone] = field(default_factory=list)
    path: MapPath | None = None
    # The creatures that get a target's ring.
    targets: frozenset[int] = frozenset()
    legend: list[Tag | None] = field(default_factory=list)
    blocks: list[Block | None] = field(default_factory=list)
    bar: list[Block | None] = field(default_factory=list)
    on_drop: Action | None = None
    # The rows to draw in place of the saved ones.
    rows: tuple[str, ...] = ()


def usual_mover(state: Campaign) -> Creature | None:
    """The token that starts selected: one that a feint or a drag is to move, or whoever acts."""
    forced = (each for each in sw_of(state).creatures if _is_to_be_led(state, each))
    return next(forced, None) or one_to_act(state)


def _is_to_be_led(state: Campaign, who: Creature) -> bool:
    has_passos = forced_moves.passos_allowed(state, who) > 0
    return has_passos and forced_moves.is_led_from_here(state, who)


def may_select(state: Campaign, who: Creature) -> bool:
    """Whether a token is this seat's to move."""
    return state.controls(who.id) or _is_to_be_led(state, who)


def selected(state: Campaign, aim: Aim) -> Creature | None:
    """The creature whose token is selected, if it is on the map."""
    sw = sw_of(state)
    who = sw.find(aim.token)
    if who is None or not may_select(state, who):
        who = usual_mover(state)
    return who if who and sw.map and sw.map.placed(who.id) else None
