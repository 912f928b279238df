"""Where creatures start on a map: the foes in rows above its middle, and the heroes below."""

from collections.abc import Sequence
from dataclasses import replace
from math import isqrt

from rollerlib.games.sw.rules.positions.board import MAX_BOARD_SIDE, Board, Side, Square, Token

SMALLEST_NEW_SIDE = 12
# A new map has this many squares for each one that a token takes.
_ROOM = 6
# How far the front row of each side is from the middle. The first move can then be a charge.
_FRONT: dict[Side, int] = {"heroes": 2, "foes": -3}
# A row fills up this far to each side before the row behind it starts.
_HALF_A_ROW = 4


def side_for(tokens: Sequence[Token]) -> int:
    """The side of a new, square map with room for these tokens."""
    needed = isqrt(_ROOM * sum(each.size**2 for each in tokens))
    return max(SMALLEST_NEW_SIDE, min(MAX_BOARD_SIDE, needed))


def deploy(board: Board, newcomers: Sequence[Token]) -> Board:
    """The board with each newcomer on the first free place of its side, away from its enemies.

    On a map with no such place, it shares a square, and the GM moves it.
    """
    places = {side: _places(board, side) for side in {each.side for each in newcomers}}
    taken = set(board.walls).union(*(each.squares() for each in board.tokens))
    tokens = list(board.tokens)
    for newcomer in newcomers:
        enemies = (each for each in board.tokens if each.side != newcomer.side)
        near_enemies = {square for each in enemies for square in _around(each)}
        tries = places[newcomer.side]
        square = (
            _first_free(board, newcomer, tries, taken | near_enemies)
            or _first_free(board, newcomer, tries, taken)
            or tries[0]
        )
        tokens.append(newcomer.at(square))
        taken.update(tokens[-1].squares())
    return replace(board, tokens=tuple(tokens))


def _places(board: Board, side: Side) -> list[Square]:
    """Every square, in the order in which a side fills them."""
    middle, front = (board.width - 1) // 2, board.height // 2 + _FRONT[side]

    def order(square: Square) -> tuple[bool, int]:
        x, y = square
        is_ahead = y < front if side == "heroes" else y > front
        return is_ahead, abs(x - middle) + _HALF_A_ROW * abs(y - front)

    squares = ((x, y) for y in range(board.height) for x in reversed(range(board.width)))
    return sorted(squares, key=order)


def _first_free(
    board: Board, token: Token, places: list[Square], closed: set[Square]
) -> Square | None:
    for x, y in places:
        fits = x + token.size <= board.width and y + token.size <= board.height
        if fits and closed.isdisjoint(token.at((x, y)).squares()):
            return x, y
    return None


def _around(token: Token) -> list[Square]:
    x, y = token.square
    return token._replace(square=(x - 1, y - 1), size=token.size + 2).squares()
