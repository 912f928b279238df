"""Where faces come from, and the order in which they are taken."""

import os
from collections import Counter
from collections.abc import Iterable
from random import Random

import pytest

import rollerlib
from rollerlib import Refused
from rollerlib.core.play import Paused, Play, secure_draw, seeded_draw
from rollerlib.core.table import Die
from rollerlib.games import GAMES
from tests.rollerlib.rolling import ANA, refusal, rolled


def feed(monkeypatch: pytest.MonkeyPatch, words: Iterable[int]) -> None:
    """Make the platform's generator give these 32-bit words."""
    ahead = iter(words)
    monkeypatch.setattr(os, "urandom", lambda size: next(ahead).to_bytes(size))


def chi_square(faces: list[int], sides: int) -> float:
    counts, expected = Counter(faces), len(faces) / sides
    return sum((counts[face] - expected) ** 2 / expected for face in range(1, sides + 1))


@pytest.mark.parametrize(("sides", "spare"), [(6, 4), (10, 6), (20, 16), (10_000, 7_296)])
def test_the_words_that_would_favour_low_faces_are_thrown_away(
    monkeypatch: pytest.MonkeyPatch, sides: int, spare: int
) -> None:
    feed(monkeypatch, [*range(2**32 - spare, 2**32), 2**32 - spare - 1])
    assert secure_draw(sides) == sides


def test_a_d8_throws_no_word_away(monkeypatch: pytest.MonkeyPatch) -> None:
    feed(monkeypatch, [2**32 - 1, 0])
    assert [secure_draw(8), secure_draw(8)] == [8, 1]


# Each bound is the 99.9th percentile of chi-square with one degree of freedom fewer than sides.
@pytest.mark.parametrize(("sides", "bound"), [(6, 20.52), (10, 27.88), (20, 43.82)])
def test_dice_stay_fair_when_half_of_the_words_are_unfair_ones(
    monkeypatch: pytest.MonkeyPatch, sides: int, bound: float
) -> None:
    random = Random(1)
    words = [word for _ in range(6_000) for word in (2**32 - 1, random.getrandbits(32))]
    assert chi_square([word % sides + 1 for word in words], sides) > bound
    feed(monkeypatch, words)
    assert chi_square([secure_draw(sides) for _ in range(6_000)], sides) < bound


def test_a_roll_with_no_seed_uses_the_secure_generator(monkeypatch: pytest.MonkeyPatch) -> None:
    feed(monkeypatch, [4, 0, 11])
    assert rollerlib.roll("3d6").faces == (5, 1, 6)


def test_a_seed_gives_the_published_splitmix64_sequence() -> None:
    published = [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]
    draw = seeded_draw(0)
    assert [draw(10_000) for _ in published] == [word % 10_000 + 1 for word in published]


def test_seeded_dice_are_fair() -> None:
    draw = seeded_draw(2)
    assert chi_square([draw(6) for _ in range(6_000)], 6) < 20.52


def test_faces_and_a_seed_do_not_go_together() -> None:
    with pytest.raises(Refused, match="não as duas"):
        rollerlib.roll("d6", faces=[1], seed=1)


@pytest.mark.parametrize(
    ("text", "faces", "dice"),
    [
        ("d6!+d8", [6, 7, 2], [(6, 2), (7,)]),
        ("2d6!", [6, 6, 6, 1, 2], [(6, 6, 1), (6, 2)]),
        ("(d4!+1)*d6!", [4, 6, 1, 5], [(4, 1), (6, 5)]),
        ("2#d6!", [6, 1, 3], [(6, 1), (3,)]),
        (
            f"{ANA} com poderoso vontade d8",
            [8, 1, 6, 3, 10, 6, 6, 2, 3, 4],
            [(8, 1), (6, 3), (10, 2), (6, 3), (6, 4)],
        ),
    ],
)
def test_first_faces_come_left_to_right_and_then_rerolls_die_by_die(
    text: str, faces: list[int], dice: list[tuple[int, ...]]
) -> None:
    result = rolled(text, *faces)
    assert [die.faces for step in result.steps for die in step.dice] == dice
    assert result.faces == tuple(faces)


@pytest.mark.parametrize(
    ("text", "faces", "advice"),
    [
        ("2d6", [], "Acrescente a 1ª, de um d6."),
        ("d6+d8", [3], "Acrescente a 2ª, de um d8."),
        ("d6!", [6], "rola de novo"),
        ("d6", [1, 2, 3], "sobrou: 2 e 3"),
        (ANA, [3, 4, 4], "sobrou: 4 e 4"),
        ("d8+d6", [7, 7], "A 2ª face é de um d6, que não tem 7"),
        ("d6", [0], "de 1 a 6"),
        ("d6", [-1], "de 1 a 6"),
        ("d6", [True], "de 1 a 6"),
    ],
)
def test_faces_that_do_not_fit_are_refused(text: str, faces: list[int], advice: str) -> None:
    assert advice in refusal(text, faces).message


def test_a_short_tape_pauses_and_names_the_next_die() -> None:
    with pytest.raises(Paused) as pause:
        GAMES.parse(ANA).play(Play([6, 5]))
    assert (pause.value.need, pause.value.reroll) == (Die(6, "Arma"), False)


def test_past_its_tape_a_table_draws() -> None:
    table = Play([2], lambda _sides: 5)
    assert GAMES.parse("2d6").play(table) == (7,)
    assert table.tape == (2, 5)
