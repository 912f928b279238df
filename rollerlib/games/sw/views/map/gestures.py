"""What a tap or a drag means while the tool in hand is "Peças"."""

from dataclasses import replace

from rollerlib.campaign.state import Campaign
from rollerlib.games.sw import on_map
from rollerlib.games.sw.rules.battle_map import Spot
from rollerlib.games.sw.rules.positions.board import Board, Square, Token
from rollerlib.games.sw.rules.positions.paths import walking_ground
from rollerlib.games.sw.state import sw_of
from rollerlib.games.sw.views.map.aim import Aim, may_select, selected


def after_gesture(state: Campaign, board: Board, aim: Aim, trail: list[Square]) -> Aim:
    """A drag points the token under the finger at the square where the finger is now.

    A tap on the floor points the selected token there. A tap on its enemy makes that the target,
    and a second tap, or a tap on anybody else, selects that token.
    """
    who = selected(state, aim)
    mover = board.token(who.id) if who else None
    there = sorted((t for t in board.tokens if trail[0] in t.squares()), key=lambda t: t.fallen)
    if len(trail) > 1 and there:
        dragged = mover if mover and mover in there else there[0]
        if not may_select(state, sw_of(state).creature(dragged.id)):
            return aim.at_nothing()
        return _dragging(state, aim, dragged, trail)
    if not there:
        if mover is None:
            return aim.at_nothing()
        return replace(aim, target=0, squares=(_place_over(state, board, mover, trail[-1]),))
    # Where tokens share a square, each tap goes on to the next.
    tapped = there[(there.index(mover) + 1) % len(there)] if mover in there else there[0]
    is_enemy = mover is not None and mover.side != tapped.side and not mover.fallen
    if is_enemy and not tapped.fallen and aim.target != tapped.id:
        return replace(aim, target=tapped.id, squares=())
    return replace(aim.at_nothing(), token=tapped.id)


def _dragging(state: Campaign, aim: Aim, token: Token, trail: list[Square]) -> Aim:
    (x, y), (from_x, from_y), (to_x, to_y) = token.square, trail[0], trail[-1]
    goal = on_map.map_of(state).fitting((x + to_x - from_x, y + to_y - from_y), token.size)
    return replace(aim, token=token.id, target=0, squares=(Spot(*goal),))


def _place_over(state: Campaign, board: Board, token: Token, square: Square) -> Spot:
    """The nearest place from which a token, which may be large, covers a square."""
    ground = walking_ground(board, token)
    x, y = token.square
    nearest = min(
        sorted(token.places_over([square])),
        key=lambda place: (not ground.can_stop(place), (place[0] - x) ** 2 + (place[1] - y) ** 2),
    )
    return Spot(*on_map.map_of(state).fitting(nearest, token.size))
