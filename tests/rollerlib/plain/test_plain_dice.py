"""Plain dice, including the inputs that trip other dice tools."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from icepool import Die, d  # type: ignore[import-untyped]

from rollerlib import odds
from tests.rollerlib.rolling import place, refusal, rolled, told


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("1d20−2", [10], 8),
        ("D6", [4], 4),
        ("2d6-1", [4, 3], 6),
        ("2d6 - 1", [4, 3], 6),
        ("2d6+-1", [4, 3], 6),
        ("d6!", [6, 6, 2], 14),
        ("d6", [6], 6),
        ("d%", [100], 100),
        ("-d6+1", [4], -3),
        ("1+d6*2", [4], 9),
        ("(1+d6)×2", [4], 10),
        ("d6*-2", [4], -8),
        ("10-d6-1", [4], 5),
        ("10-(d6-1)", [4], 7),
        ("2d20kh", [14, 20], 20),
        ("2d20kl", [14, 20], 14),
        ("2d6kh2", [1, 2], 3),
        ("2d6/2", [4, 3], 3),
        ("d6÷2", [1], 0),
        ("d6+5/2", [1], 3),
        ("d6/2*2", [5], 4),
        ("d6*3/2", [5], 7),
        ("(d4-4)/2", [1], -2),
        ("d20/2/d4", [15, 2], 3),
        ("2d6 // 1d6 horas", [4, 3], 7),
        ("2d6/2 // 2 lobos", [4, 3], 3),
    ],
)
def test_dice_add_up_as_on_paper(text: str, faces: list[int], total: int) -> None:
    result = rolled(text, *faces)
    assert (result.values["total"], result.outcome) == (total, str(total))


def test_half_of_2d6_has_exact_odds() -> None:
    # Of the 36 throws, 1 + 2 give 2 or 3, 3 + 4 give 4 or 5, and so on. Only a 12 gives 6.
    throws = {"1": 3, "2": 7, "3": 11, "4": 9, "5": 5, "6": 1}
    assert odds("2d6/2").fractions == {half: str(Fraction(n, 36)) for half, n in throws.items()}


def test_a_division_says_that_it_rounds_down() -> None:
    assert "[4, 3] / 2 = 3 (a divisão arredonda para baixo)" in told(rolled("2d6/2", 4, 3))


def test_a_dropped_die_is_still_shown() -> None:
    result = rolled("2d20kh1", 14, 20)
    assert result.values["total"] == 20
    assert [(die.value, die.role) for die in result.steps[0].dice] == [(14, "dropped"), (20, "")]
    assert "14" in told(result)


def test_of_two_equal_dice_only_one_is_dropped() -> None:
    assert [die.role for die in rolled("3d6dl1", 2, 2, 5).steps[0].dice].count("dropped") == 1


def test_repeats_are_separate_results() -> None:
    result = rolled("3#d6", 1, 2, 3)
    assert (result.values["total"], len(result.steps)) == ([1, 2, 3], 3)


@pytest.mark.parametrize("text", ["2d6!kh1", "2d6kh1!"])
def test_a_reroll_adds_to_its_own_die_before_keeping(text: str) -> None:
    assert rolled(text, 6, 5, 2).values["total"] == 8


@pytest.mark.parametrize(
    ("text", "dice", "expected"),
    [
        ("3d4kh2", [4] * 3, d(4).highest(3, 2)),
        ("3d4kl2", [4] * 3, d(4).lowest(3, 2)),
        ("3d4dh2", [4] * 3, d(4).lowest(3, 1)),
        ("4d4dl1", [4] * 4, d(4).highest(4, 3)),
        ("(2d4-1)*d3-d2", [4, 4, 3, 2], (2 @ d(4) - 1) * d(3) - d(2)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_all_the_faces_give_icepools_totals(text: str, dice: list[int], expected: Die[int]) -> None:
    throws = product(*(range(1, sides + 1) for sides in dice))
    assert Counter(rolled(text, *faces).values["total"] for faces in throws) == dict(expected)


@pytest.mark.parametrize(
    ("text", "at", "advice"),
    [
        ("d1!", "d1!", ["para sempre", "Tire o “!”"]),
        ("100000d6", "100000d6", ["limite é 1.000"]),
        ("100#100d6!", "100#100d6!", ["limite é 1.000"]),
        ("5d6>4", ">", ["contar", "soma", "“5#d6”", "“5d6”"]),
        ("2d6x2", "x", ["“2d6*2”", "“2#2d6”", "“2d6!”"]),
        ("2d6--1", "--", ["“2d6+1”", "“2d6-1”"]),
        ("d6 2", "2", ["Falta um sinal"]),
        ("d6²", "²", ["algarismos comuns"]),
        ("d6(2)", "(", ["Falta um sinal"]),
        ("1+0d6", "0d6", ["“1d6”"]),
        ("2+2", "2+2", ["Inclua um"]),
        ("2d6 // 2", "// 2", ["“2d6/2”"]),
        ("2d6+1//３", "//３", ["“(2d6+1)/3”"]),
        ("3#2d6 // 0", "// 0", ["“3#2d6/2”"]),
        ("d6/0", "0", ["maior que zero"]),
        ("d6/(d4-1)", "(", ["maior que zero"]),
        ("d6 / fogo", "fogo", ["“//”"]),
        ("d6*1,5", ",", ["inteiros"]),
        ("d6)", ")", ["não fecha nada"]),
        ("(d6", "", ["fechar o parêntese"]),
        ("d6+", "", ["Falta um dado ou um número"]),
        ("2d", "", ["número de lados"]),
        ("d6+3#d6", "#", ["no começo"]),
        ("4d6k3", "k", ["“kh”", "“kl”"]),
        ("4d6d1", "d", ["“dl”", "“dh”"]),
        ("2d6kh3", "kh3", ["manter 3 de 2 dados"]),
        ("2d6kh0", "kh0", ["manter 0"]),
        ("2d6dl2", "dl2", ["descartar 2 de 2 dados"]),
        ("(2d6)kh1", "kh", ["logo depois dos dados"]),
        ("(2d6)!", "!", ["logo depois dos dados"]),
        ("4d6kh3kl1", "kl", ["uma vez só"]),
        ("d6!!", "!", ["um “!” só"]),
        ("d6!5", "5", ["face máxima"]),
        ("2d6 fogo", "fogo", ["“//”"]),
    ],
)
def test_doubtful_dice_are_refused_with_a_place_and_advice(
    text: str, at: str, advice: list[str]
) -> None:
    refused = refusal(text, [])
    assert (refused.text, place(refused)) == (text, at)
    assert [words for words in advice if words not in refused.message] == []
