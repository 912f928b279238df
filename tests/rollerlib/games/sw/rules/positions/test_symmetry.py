"""Turning or mirroring a map changes no conclusion."""

from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from rollerlib.games.sw.rules.positions import areas, forced, paths, targets, threat
from rollerlib.games.sw.rules.positions.board import DIRECTIONS, Board, distance
from rollerlib.games.sw.rules.positions.charge import charge
from tests.rollerlib.games.sw.rules.positions.oracle import boards

# Mirroring across, mirroring down and swapping the axes give every turn and every reflection.
SYMMETRIES = list(product((False, True), repeat=3))


def conclusions(board, symmetry, passos, direction):
    """All that the rules say of a map seen another way, with squares as the original has them."""
    flips_x, flips_y, swaps = symmetry

    def there(square, size=1):
        x = board.width - size - square[0] if flips_x else square[0]
        y = board.height - size - square[1] if flips_y else square[1]
        return (y, x) if swaps else (x, y)

    def back(squares, size=1):
        return {square for square in every_square if there(square, size) in squares}

    def ids(tokens):
        return [each.id for each in tokens]

    every_square = list(product(range(board.width), range(board.height)))
    seen = Board(
        *((board.height, board.width) if swaps else (board.width, board.height)),
        frozenset(map(there, board.walls)),
        tuple(each.at(there(each.square, each.size)) for each in board.tokens),
    )
    ahead = tuple(a - b for a, b in zip(there(direction), there((0, 0)), strict=True))
    first = seen.tokens[0]
    said = [back(areas.burst(seen, there((1, 1)), passos))]
    for token in seen.tokens:
        run = charge(seen, first, token, passos)
        push = forced.push(seen, first, token, passos)
        said += [
            distance(first, token),
            back(threat.threatened_squares(seen, token)),
            ids(threat.engaged_with(seen, token)),
            ids(threat.flankers(seen, token)),
            ids(targets.enemies_in_reach(seen, token)),
            ids(targets.next_for_trespassar(seen, first, token)),
            back(paths.reachable(seen, token, passos), token.size),
            back(areas.cone(seen, token, ahead, passos)),
            (run.passos, run.problem, len(threat.provocations(seen, first, run.lane))),
            (back(push.path, token.size), push.stopped_by),
        ]
    for goal in every_square:
        path = paths.cheapest_path(seen, first, there(goal, first.size))
        said.append(path and (len(path), len(threat.provocations(seen, first, path))))
    return said


@given(boards(max_side=9), st.integers(1, 5), st.sampled_from(DIRECTIONS))
@settings(max_examples=40, deadline=None, derandomize=True)
def test_a_turned_or_mirrored_map_gives_the_same_answers(board, passos, direction):
    original, *others = (conclusions(board, each, passos, direction) for each in SYMMETRIES)
    assert all(other == original for other in others)
