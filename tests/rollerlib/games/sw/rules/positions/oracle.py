"""The rulings on position, worked out the slow and obvious way, and random maps to try them on.

Nothing here calls the rules. Geometry is in exact fractions, and paths are listed one by one.
"""

from fractions import Fraction
from itertools import combinations, pairwise, product
from random import Random

from hypothesis import strategies as st

from rollerlib.games.sw.rules.positions.board import Board, Token


@st.composite
def boards(draw, max_side=7):
    """A crowded map, whose tokens overlap neither each other nor a wall."""
    chance = Random(draw(st.integers(0, 2**32)))
    width, height = chance.randint(3, max_side), chance.randint(3, max_side)
    free = set(product(range(width), range(height)))
    tokens = []
    for token_id in range(1, chance.randint(3, 9)):
        size = chance.choice((1, 1, 1, 1, 2, 2, 3))
        places = [square for square in sorted(free) if space(square, size) <= free]
        if not places:
            continue
        square = chance.choice(places)
        free -= space(square, size)
        side = chance.choice(("heroes", "foes"))
        state = chance.choice(("acts",) * 6 + ("stunned", "fallen"))
        tokens.append(Token(token_id, side, square, size, state == "acts", state == "fallen"))
    density = chance.choice((0, 0.1, 0.3))
    walls = frozenset(square for square in sorted(free) if chance.random() < density)
    return Board(width, height, walls, tuple(tokens))


def space(square, size):
    return set(product(range(square[0], square[0] + size), range(square[1], square[1] + size)))


def centre(square, size=1):
    return square[0] + Fraction(size, 2), square[1] + Fraction(size, 2)


def _turn(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def crosses(line, side):
    """Whether two segments that are not on one line share a point."""
    (a, b), (c, d) = line, side
    if _turn(a, b, c) == _turn(a, b, d) == 0:
        return False
    return _turn(a, b, c) * _turn(a, b, d) <= 0 and _turn(c, d, a) * _turn(c, d, b) <= 0


def sides(square, size=1):
    """The top, right, bottom and left sides of a space."""
    x, y = square
    return list(pairwise([(x, y), (x + size, y), (x + size, y + size), (x, y + size), (x, y)]))


def is_sheltered(board, line):
    return any(crosses(line, side) for wall in board.walls for side in sides(wall))


def threatens(board, attacker, target, at=None):
    if attacker.side == target.side or target.fallen or not attacker.threatens:
        return False
    pairs = product(space(attacker.square, attacker.size), space(at or target.square, target.size))
    return any(
        abs(a[0] - b[0]) <= 1
        and abs(a[1] - b[1]) <= 1
        and not is_sheltered(board, (centre(a), centre(b)))
        for a, b in pairs
    )


def is_flanked(board, target):
    enemies = [each for each in board.tokens if threatens(board, each, target)]
    top, right, bottom, left = sides(target.square, target.size)
    for one, other in combinations(enemies, 2):
        line = centre(one.square, one.size), centre(other.square, other.size)
        if all(crosses(line, side) for side in (top, bottom)):
            return True
        if all(crosses(line, side) for side in (left, right)):
            return True
    return len(enemies) >= 3


def may_step(board, mover, start, end):
    taken = space(end, mover.size)
    if not taken <= set(product(range(board.width), range(board.height))):
        return False
    for other in board.tokens:
        is_obstacle = other.side != mover.side and not other.fallen
        if is_obstacle and taken & space(other.square, other.size):
            return False
    # The box around both places holds the corners that a diagonal step could cut.
    swept = set().union(
        *(space(each, mover.size) for each in product(*zip(start, end, strict=True)))
    )
    return not swept & board.walls


def may_stop(board, mover, square):
    others = (each for each in board.tokens if each.id != mover.id)
    return not any(space(square, mover.size) & space(each.square, each.size) for each in others)


def cheapest_paths(board, mover):
    """For each square where the token may stop, every path to it that no other beats in passos."""
    paths = {mover.square: [(mover.square,)]}
    while True:
        longer = {}
        for (x, y), ways in paths.items():
            for end in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
                if end not in paths and may_step(board, mover, (x, y), end):
                    longer.setdefault(end, []).extend((*way, end) for way in ways)
        if not longer:
            return {end: ways for end, ways in paths.items() if may_stop(board, mover, end)}
        paths |= longer


def provoked(board, mover, path):
    """For each enemy that a path provokes, the first step that leaves its area."""
    first = {}
    for enemy in board.tokens:
        inside = [threatens(board, enemy, mover, at=square) for square in path]
        steps = [step for step in range(1, len(path)) if inside[step - 1] and not inside[step]]
        if steps:
            first[enemy.id] = steps[0]
    return first
