"""Moves that a creature is made to do: pushes, feints and drags. None of them provokes (S65)."""

from typing import Literal, NamedTuple

from rollerlib.games.sw.rules.positions.board import Board, Square, Token, direction_between
from rollerlib.games.sw.rules.positions.paths import Ground, Path, cheapest_path, reachable
from rollerlib.games.sw.rules.positions.threat import reach


class Push(NamedTuple):
    """Where a push takes its target. If it ends early, `stopped_by` says why.

    `obstacle` is the creature that stopped it.
    """

    path: Path
    stopped_by: Literal["", "wall", "edge", "creature"] = ""
    obstacle: Token | None = None


class Drag(NamedTuple):
    """The path of the creature that drags, and the square where the other one ends."""

    path: Path
    dragged_to: Square


def push(board: Board, attacker: Token, target: Token, passos: int) -> Push:
    """A push goes straight away from the attacker, and stops before a wall or a creature (S67)."""
    right, down = direction_between(attacker.centre(), target.centre())
    if not right and not down:
        return Push((target.square,), "creature", attacker)
    ground = Ground(board, target, blockers=())
    path = [target.square]
    for _ in range(passos):
        x, y = path[-1]
        pushed = target.at((x + right, y + down))
        squares = set(pushed.squares())
        if pushed.square not in ground.steps_from(path[-1]):
            is_on_map = all(0 <= x < board.width and 0 <= y < board.height for x, y in squares)
            return Push(tuple(path), "wall" if is_on_map else "edge")
        for other in board.others(target):
            if not squares.isdisjoint(other.squares()):
                return Push(tuple(path), "creature", other)
        path.append(pushed.square)
    return Push(tuple(path))


def feint_squares(board: Board, target: Token, passos: int) -> set[Square]:
    """Where a feint can lead its target: anywhere else that it could walk to in those passos."""
    return set(reachable(board, target, passos)) - {target.square}


def drag_passos(deslocamento: int) -> int:
    """A grappler drags the other for half of its own deslocamento."""
    return deslocamento // 2


def drag(board: Board, dragger: Token, dragged: Token, goal: Square) -> Drag | None:
    """One grappler walks to a square, and the other ends beside it, as little moved as it can be.

    None if there is no way there, or no room for both.
    """
    path = cheapest_path(board.without(dragged), dragger, goal)
    if path is None:
        return None
    after = board.moving(dragger, goal)
    ground = Ground(after, dragged, blockers=())
    beside = dragged.places_over(reach(after, dragger.at(goal)))
    x, y = dragged.square
    nearest = min(
        (square for square in sorted(beside) if ground.can_stop(square)),
        key=lambda square: (square[0] - x) ** 2 + (square[1] - y) ** 2,
        default=None,
    )
    return None if nearest is None else Drag(path, nearest)
