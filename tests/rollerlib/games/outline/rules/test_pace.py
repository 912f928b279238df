"""How many actions a scene's clock takes, against paper and against every way the dice can fall."""

from collections import Counter
from fractions import Fraction
from itertools import cycle, product

import pytest

from rollerlib.games.outline.rules.pace import actions_to_fill
from tests.support.campaign import words
from tests.support.outline import playing, sheet
from tests.support.scenes import flood


def marks_of(faces, dice, marked_by):
    """What some faces are worth at risco médio, by the book."""
    read = max(faces) if dice else min(faces)
    if marked_by == "consequencia":
        return 0 if read == 6 else 2
    if dice and faces.count(6) > 1:
        return 3
    return {6: 2, 5: 1, 4: 1}.get(read, 0)


def by_brute_force(segments, pools, marked_by):
    chances = {0: Fraction(1)}
    for made, dice in enumerate(cycle(pools), 1):
        throws = list(product(range(1, 7), repeat=dice or 2))
        after = Counter()
        for (marks, chance), faces in product(chances.items(), throws):
            after[marks + marks_of(faces, dice, marked_by)] += chance / len(throws)
        chances = after
        if sum(chance for marks, chance in chances.items() if marks >= segments) >= Fraction(1, 2):
            return made
    return None


def test_one_die_marks_a_segment_half_of_the_time():
    assert actions_to_fill(1, [1], "efeito") == 1
    # Two consequences in a row are 25/36.
    assert actions_to_fill(4, [1], "consequencia") == 2


@pytest.mark.parametrize("marked_by", ["efeito", "consequencia"])
@pytest.mark.parametrize("pools", [[0], [2], [3, 1], [0, 2, 3]])
@pytest.mark.parametrize("segments", [3, 8])
def test_the_count_is_that_of_brute_force(segments, pools, marked_by):
    assert actions_to_fill(segments, pools, marked_by) == by_brute_force(segments, pools, marked_by)


def test_the_editor_gives_the_range_between_the_best_and_the_worst_attributes():
    phone = flood(playing(sheet("Bia", destreza=3), sheet("Caio", forca=2, vontade=0)))
    best, worst = (by_brute_force(6, pools, "efeito") for pools in ([3, 2], [1, 0]))
    shown = words(phone.sheet)
    assert f"Os efeitos o enchem em cerca de {best} a {worst} ações." in shown
    assert "A conta é para Bia e Caio" in shown
