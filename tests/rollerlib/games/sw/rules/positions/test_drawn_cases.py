"""Pushes, charges, drags and flanks on small maps, with answers worked out on paper."""

import pytest

from rollerlib.games.sw.language.maps import read_map
from rollerlib.games.sw.rules.positions import forced, targets, threat
from rollerlib.games.sw.rules.positions.board import size_in_squares
from rollerlib.games.sw.rules.positions.charge import charge


def drawn(rows, key=""):
    """The board of some rows that are parted by slashes, and its tokens by their letters."""
    found = read_map("\n".join(" ".join(row) for row in rows.split("/")) + f"\n\n{key}")
    return found.board, {found.letters[each.id]: each for each in found.board.tokens}


def test_a_creature_takes_one_four_or_nine_squares():
    assert [size_in_squares(tamanho) for tamanho in (-2, 0, 1, 2, 10)] == [1, 1, 2, 3, 3]


@pytest.mark.rules("sw.flanquear")
@pytest.mark.parametrize(
    ("rows", "key", "is_flanked"),
    [
        ("AoB", "", True),
        ("A../.o./..B", "", True),
        ("A../.oB", "", False),
        ("ABC/.o.", "", True),
        ("AoB", "atordoado: B", False),
        ("A#./.o./..B", "", False),
        ("Aoo./.ooB", "", True),
        ("A.../.ooB/.oo.", "", False),
    ],
)
def test_flanking(rows, key, is_flanked):
    board, tokens = drawn(rows, key)
    assert bool(threat.flankers(board, tokens["o"])) == is_flanked


@pytest.mark.parametrize(
    ("rows", "end", "stopped_by"),
    [
        ("Ao.....", (5, 0), ""),
        ("Ao..#..", (3, 0), "wall"),
        ("Ao.z...", (2, 0), "creature"),
        ("Ao.", (2, 0), "edge"),
        ("A.../.o../...#/....", (2, 2), "wall"),
        # The centres are 1.5 across and 0.5 down from each other, which is 18 degrees.
        ("Aoo.#/.oo../.....", (2, 0), "wall"),
    ],
)
def test_a_push_of_four_passos_stops_before_an_obstacle(rows, end, stopped_by):
    board, tokens = drawn(rows)
    push = forced.push(board, tokens["A"], tokens["o"], 4)
    assert (push.path[-1], push.stopped_by) == (end, stopped_by)


@pytest.mark.parametrize(
    ("rows", "key", "passos", "problem"),
    [
        ("A...o", "", 3, ""),
        ("A..o./.....", "", 2, "too_near"),
        ("A....o", "", 4, ""),
        ("A.....o", "", 5, "too_far"),
        ("A.#.o", "", 3, "blocked"),
        ("A.B.o", "", 3, "blocked"),
        ("A.z.o", "tombado: z", 3, ""),
        ("A...../....../.....o", "", 4, ""),
    ],
)
def test_a_charge_with_a_deslocamento_of_two(rows, key, passos, problem):
    board, tokens = drawn(rows, key)
    run = charge(board, tokens["A"], tokens["o"], deslocamento=2)
    assert (run.passos, run.problem) == (passos, problem)


def test_a_feint_leads_around_walls_and_never_onto_anybody():
    board, tokens = drawn("Ao#/z..")
    assert forced.feint_squares(board, tokens["o"], 1) == {(1, 1)}


def test_the_dragged_follows_down_a_corridor():
    board, tokens = drawn("oA....")
    drag = forced.drag(board, tokens["A"], tokens["o"], (4, 0))
    assert (len(drag.path) - 1, drag.dragged_to) == (3, (3, 0))
    assert forced.drag_passos(7) == 3


def test_who_is_around():
    board, tokens = drawn("BAoz/Cy.x/...D", "tombado: y")
    ana, ogro = tokens["A"], tokens["o"]
    assert targets.enemies_in_reach(board, ana) == [ogro]
    assert targets.adjacent_allies(board, ana) == [tokens["B"], tokens["C"]]
    assert targets.next_for_trespassar(board, ana, ogro) == [tokens["z"], tokens["x"]]
    assert targets.allies_engaged_with(board, tokens["B"], ogro) == [ana]
    assert targets.allies_engaged_with(board, ana, ogro) == []
