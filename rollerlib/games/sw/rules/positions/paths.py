"""Where a token can walk, and by which way (S64).

A token passes through allies and the fallen, but stops on nobody. It never passes through a wall or
an enemy, and never cuts a wall's corner.
"""

from collections.abc import Iterable
from typing import NamedTuple

from rollerlib.games.sw.rules.positions.board import DIRECTIONS, Board, Square, Token
from rollerlib.games.sw.rules.positions.threat import squares_in_threat

# The squares of a token's top left corner, from where it starts. Its cost is its length less 1.
Path = tuple[Square, ...]

# How many equally short ways, each past other enemies, are compared at one square. The limit keeps
# a crowded map quick, and can only cost a path an attack that it might have avoided.
MAX_WAYS_COMPARED = 8


class Ground:
    """The map as one token finds it. Every square here is a place for its top left corner."""

    def __init__(self, board: Board, mover: Token, blockers: Iterable[Token]) -> None:
        """`blockers` are the creatures that the token cannot pass through."""
        self._last_x, self._last_y = board.width - mover.size, board.height - mover.size
        self._walled = mover.places_over(board.walls)
        self._closed = self._walled | mover.places_over(_squares_of(blockers))
        self._taken = self._walled | mover.places_over(_squares_of(board.others(mover)))

    def can_stop(self, square: Square) -> bool:
        """Whether the token fits on the map there, clear of walls and of everybody else."""
        x, y = square
        return 0 <= x <= self._last_x and 0 <= y <= self._last_y and square not in self._taken

    def steps_from(self, square: Square) -> list[Square]:
        """The squares that one step leads to."""
        x, y = square
        steps = []
        for right, down in DIRECTIONS:
            new_x, new_y = end = x + right, y + down
            if end in self._closed or not (
                0 <= new_x <= self._last_x and 0 <= new_y <= self._last_y
            ):
                continue
            if right and down and ((new_x, y) in self._walled or (x, new_y) in self._walled):
                continue
            steps.append(end)
        return steps


def _squares_of(tokens: Iterable[Token]) -> list[Square]:
    return [square for each in tokens for square in each.squares()]


def walking_ground(board: Board, mover: Token) -> Ground:
    """The ground for an ordinary move, which only walls and standing enemies bar."""
    enemies = [each for each in board.tokens if each.side != mover.side and not each.fallen]
    return Ground(board, mover, enemies)


def reachable(board: Board, mover: Token, passos: int) -> dict[Square, int]:
    """Each square where a token can stop within some passos, with its cost. Its own costs 0."""
    ground = walking_ground(board, mover)
    costs = {mover.square: 0}
    edge = [mover.square]
    for cost in range(1, passos + 1):
        edge = list({end: 0 for at in edge for end in ground.steps_from(at) if end not in costs})
        costs.update(dict.fromkeys(edge, cost))
    return {square: cost for square, cost in costs.items() if not cost or ground.can_stop(square)}


class _Way(NamedTuple):
    """A way from some square to the goal. `swerve` adds up how far it is from a straight line."""

    provoked: frozenset[int]
    swerve: int
    path: Path


def cheapest_path(board: Board, mover: Token, goal: Square) -> Path | None:
    """The way to a square in the fewest passos, or None if the token cannot get there and stop.

    Of those that cost the same, it is the one that provokes the fewest enemies, and then the
    straightest.
    """
    if goal == mover.square:
        return (goal,)
    ground = walking_ground(board, mover)
    if not ground.can_stop(goal):
        return None
    came_from = _search(ground, mover.square, goal)
    if goal not in came_from:
        return None
    return _safest(board, mover, goal, came_from)


def _search(ground: Ground, start: Square, goal: Square) -> dict[Square, list[Square]]:
    """For each square as near as the goal, those from which a cheapest path steps onto it."""
    came_from: dict[Square, list[Square]] = {start: []}
    edge = [start]
    while edge and goal not in came_from:
        found: dict[Square, list[Square]] = {}
        for square in edge:
            for end in ground.steps_from(square):
                if end not in came_from:
                    found.setdefault(end, []).append(square)
        came_from.update(found)
        edge = list(found)
    return came_from


def _safest(
    board: Board, mover: Token, goal: Square, came_from: dict[Square, list[Square]]
) -> Path:
    """Walk every cheapest path back from the goal, keeping the best ways on from each square.

    An enemy attacks only once, so the way that has provoked the fewest so far may not stay the
    best. Each square therefore keeps several.
    """
    threats = _threats_by_square(board, mover)
    nobody: frozenset[int] = frozenset()
    (start_x, start_y), (goal_x, goal_y) = mover.square, goal
    ways = {goal: [_Way(nobody, 0, (goal,))]}
    while mover.square not in ways:
        earlier: dict[Square, list[_Way]] = {}
        for end, onward in ways.items():
            for square in came_from[end]:
                left = threats.get(square, nobody) - threats.get(end, nobody)
                x, y = square
                off = abs((x - start_x) * (goal_y - start_y) - (y - start_y) * (goal_x - start_x))
                earlier.setdefault(square, []).extend(
                    _Way(way.provoked | left, way.swerve + off, (square, *way.path))
                    for way in onward
                )
        ways = {square: _best(found) for square, found in earlier.items()}
    return ways[mover.square][0].path


def _best(ways: list[_Way]) -> list[_Way]:
    """The ways, best first, without those that provoke everybody that a better one does."""
    kept: list[_Way] = []
    for way in sorted(ways, key=lambda each: (len(each.provoked), each.swerve)):
        if not any(better.provoked <= way.provoked for better in kept):
            kept.append(way)
    return kept[:MAX_WAYS_COMPARED]


def _threats_by_square(board: Board, mover: Token) -> dict[Square, frozenset[int]]:
    """The ids of the enemies that would threaten a token on each square."""
    threats: dict[Square, frozenset[int]] = {}
    for enemy in board.tokens:
        for square in squares_in_threat(board, enemy, mover):
            threats[square] = threats.get(square, frozenset()) | {enemy.id}
    return threats
