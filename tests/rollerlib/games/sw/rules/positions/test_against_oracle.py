"""The rules of position agree with a brute-force oracle on random maps."""

from itertools import pairwise, product
from math import atan2, cos, pi, sin

from hypothesis import given, settings
from hypothesis import strategies as st

from rollerlib.games.sw.rules.positions import areas, paths, threat
from rollerlib.games.sw.rules.positions.board import DIRECTIONS, direction_between, distance
from rollerlib.games.sw.rules.positions.charge import charge
from tests.rollerlib.games.sw.rules.positions import oracle
from tests.rollerlib.games.sw.rules.positions.oracle import boards


@given(boards())
@settings(max_examples=200, deadline=None, derandomize=True)
def test_distance_threat_engagement_and_flanking(board):
    for token in board.tokens:
        enemies = [each for each in board.tokens if oracle.threatens(board, each, token)]
        targets = [each for each in board.tokens if oracle.threatens(board, token, each)]
        assert threat.threatened_by(board, token) == enemies
        assert set(threat.engaged_with(board, token)) == {*enemies, *targets}
        assert bool(threat.flankers(board, token)) == oracle.is_flanked(board, token)
        for other in board.tokens:
            pairs = product(*(oracle.space(each.square, each.size) for each in (token, other)))
            nearest = min(max(abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in pairs)
            assert distance(token, other) == nearest


@given(boards(max_side=6), st.integers(0, 6))
@settings(max_examples=60, deadline=None, derandomize=True)
def test_a_path_is_the_cheapest_and_then_provokes_the_fewest(board, passos):
    mover = board.tokens[0]
    expected = oracle.cheapest_paths(board, mover)
    costs = {square: len(ways[0]) - 1 for square, ways in expected.items()}
    assert paths.reachable(board, mover, passos) == {s: n for s, n in costs.items() if n <= passos}
    for goal in product(range(-1, board.width + 1), range(-1, board.height + 1)):
        path = paths.cheapest_path(board, mover, goal)
        if goal not in expected:
            assert path is None
            continue
        assert path in expected[goal]
        provoked = {each.enemy.id: each.step for each in threat.provocations(board, mover, path)}
        assert provoked == oracle.provoked(board, mover, path)
        if provoked:
            fewest = min(len(oracle.provoked(board, mover, way)) for way in expected[goal])
            assert len(provoked) == fewest


@given(boards(), st.integers(0, 5), st.sampled_from(DIRECTIONS))
@settings(max_examples=60, deadline=None, derandomize=True)
def test_bursts_and_cones(board, passos, direction):
    source = board.tokens[0]
    own = oracle.space(source.square, source.size)
    origin = oracle.centre(source.square, source.size)
    burst, cone = set(), set()
    for square in set(product(range(board.width), range(board.height))) - board.walls:
        centre = oracle.centre(square)
        gaps = {each: max(abs(each[0] - square[0]), abs(each[1] - square[1])) for each in own}
        from_corner = oracle.centre(source.square), centre
        if gaps[source.square] <= passos and not oracle.is_sheltered(board, from_corner):
            burst.add(square)
        angle = atan2(centre[1] - origin[1], centre[0] - origin[0]) - atan2(*direction[::-1])
        is_ahead = 0 < min(gaps.values()) <= passos and cos(angle) > cos(pi / 4) - 1e-9
        if is_ahead and not oracle.is_sheltered(board, (origin, centre)):
            cone.add(square)
    assert areas.burst(board, source.square, passos) == burst
    assert areas.cone(board, source, direction, passos) == cone


@given(boards(max_side=10))
@settings(deadline=None, derandomize=True)
def test_a_lane_can_be_walked_and_ends_beside_the_target(board):
    charger = board.tokens[0]._replace(fallen=False, threatens=True)
    for target in board.tokens[1:]:
        run = charge(board, charger, target, 6)
        if not run.lane:
            continue
        assert len(run.lane) - 1 == run.passos == distance(charger, target) - 1
        assert all(oracle.may_step(board, charger, *step) for step in pairwise(run.lane))
        assert oracle.may_stop(board, charger, run.lane[-1])
        enemy = target._replace(side="others", fallen=False)
        assert oracle.threatens(board, charger.at(run.lane[-1]), enemy)


def test_a_direction_is_the_nearest_of_the_eight():
    for point in set(product(range(-30, 31), repeat=2)) - {(0, 0)}:
        angle = round(atan2(point[1], point[0]) / (pi / 4)) * pi / 4
        assert direction_between((0, 0), point) == (round(cos(angle)), round(sin(angle)))
