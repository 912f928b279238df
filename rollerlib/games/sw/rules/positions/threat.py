"""Who threatens whom, and what follows: engagement, flanking and provoking (S65, S66)."""

from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from rollerlib.games.sw.rules.positions.board import DIRECTIONS, Board, Square, Token, distance

FLANKERS_FROM_ANY_SIDE = 3


class Provocation(NamedTuple):
    """An opportunity attack by `enemy`, for the step from `path[step - 1]` to `path[step]`."""

    step: int
    enemy: Token


def reach(board: Board, token: Token) -> set[Square]:
    """The squares around a token that it could strike: never across a wall or its corner."""
    own = token.squares()
    around = {
        (x + right, y + down)
        for x, y in own
        for right, down in DIRECTIONS
        if board.is_floor((x + right, y + down))
        and not (right and down and {(x + right, y), (x, y + down)} & board.walls)
    }
    return around.difference(own)


def threatened_squares(board: Board, token: Token) -> set[Square]:
    """A token's área de ameaça. One that cannot act has none."""
    if token.fallen or not token.threatens:
        return set()
    return reach(board, token)


def are_adjacent(board: Board, one: Token, other: Token) -> bool:
    """Whether the first token is close enough to strike the other, with no wall in the way."""
    passos = distance(one, other)
    if passos != 1:
        return passos == 0
    return not reach(board, one).isdisjoint(other.squares())


def _would_threaten(attacker: Token, target: Token) -> bool:
    """A creature that can act threatens enemies, unless either has fallen."""
    if attacker.fallen or target.fallen:
        return False
    return attacker.threatens and attacker.side != target.side


def threatens(board: Board, attacker: Token, target: Token) -> bool:
    """Whether one token threatens another where they stand."""
    return _would_threaten(attacker, target) and are_adjacent(board, attacker, target)


def squares_in_threat(board: Board, attacker: Token, mover: Token) -> set[Square]:
    """Every square on which a moving token would be threatened by this attacker."""
    if not _would_threaten(attacker, mover):
        return set()
    return mover.places_over([*reach(board, attacker), *attacker.squares()])


def threatened_by(board: Board, target: Token) -> list[Token]:
    """The enemies that threaten a token."""
    return [each for each in board.tokens if threatens(board, each, target)]


def engaged_with(board: Board, token: Token) -> list[Token]:
    """The enemies that a token threatens or is threatened by. With any, it is engaged."""
    return [
        each
        for each in board.tokens
        if threatens(board, token, each) or threatens(board, each, token)
    ]


def flankers(board: Board, target: Token) -> list[Token]:
    """Those who flank a token: two that threaten it from opposite sides, or any three or more."""
    enemies = threatened_by(board, target)
    if len(enemies) >= FLANKERS_FROM_ANY_SIDE:
        return enemies
    if any(are_opposite(one, other, target) for one, other in combinations(enemies, 2)):
        return enemies
    return []


def are_opposite(one: Token, other: Token, target: Token) -> bool:
    """Whether the line between two centres crosses opposite sides of the target's space.

    A corner belongs to both of its sides, so opposite corners count too.
    """
    centre_x, centre_y = target.centre()
    (x, y), (other_x, other_y) = one.centre(), other.centre()
    start, end = (x - centre_x, y - centre_y), (other_x - centre_x, other_y - centre_y)
    if _crosses_left_and_right(start, end, target.size):
        return True
    return _crosses_left_and_right(start[::-1], end[::-1], target.size)


def _crosses_left_and_right(start: tuple[int, int], end: tuple[int, int], half: int) -> bool:
    """Whether a line crosses both upright sides of the square from `-half` to `half`."""
    (x, y), (end_x, end_y) = sorted((start, end))
    if x > -half or end_x < half:
        return False
    run = end_x - x
    # Each height is multiplied by `run`, which keeps it a whole number.
    heights = (y * run + (end_y - y) * (side - x) for side in (-half, half))
    return all(abs(height) <= half * run for height in heights)


def left_behind(board: Board, mover: Token, start: Square, end: Square) -> list[Token]:
    """The enemies whose área de ameaça a token leaves with one step."""
    after = mover.at(end)
    return [
        each for each in threatened_by(board, mover.at(start)) if not threatens(board, each, after)
    ]


def provocations(board: Board, mover: Token, path: Sequence[Square]) -> list[Provocation]:
    """Leaving an enemy's area provokes it, once in a move. The path starts where the token does.

    Forced movement and the passo de ajuste never provoke, so nobody asks about those.
    """
    provoked: dict[int, Provocation] = {}
    for step, (start, end) in enumerate(pairwise(path), start=1):
        for enemy in left_behind(board, mover, start, end):
            provoked.setdefault(enemy.id, Provocation(step, enemy))
    return list(provoked.values())


def may_adjust(board: Board, mover: Token, path: Sequence[Square]) -> bool:
    """Whether a move can be a passo de ajuste: 1 passo, by a creature that is engaged."""
    passos = len(path) - 1
    return passos == 1 and bool(engaged_with(board, mover))
