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
        ("d66", [3, 5], 35),
        ("1D66+1", [6, 1], 62),
        ("2d66", [1, 2, 3, 4], 46),
        ("d066", [40], 40),
        ("d666", [500], 500),
        ("4dF", [1, 2, 3, 3], 1),
        ("df-2", [1], -3),
        ("2d20k1", [14, 20], 20),
        ("2d20k", [14, 20], 20),
        ("4d6d1", [4, 1, 6, 3], 13),
        ("4 d6 d 1", [4, 1, 6, 3], 13),
        ("6d6d4", [1, 2, 3, 4, 5, 6], 11),
        ("5d6>>4", [3, 4, 5, 1, 6], 3),
        ("5d6<<2", [3, 2, 5, 1, 6], 2),
        ("3d6kh2>>2+1", [3, 4, 5], 3),
        ("2d6ro1", [1, 4, 1], 5),
        ("2d6ro1ro2", [2, 1, 6, 2], 8),
        ("d6ro1+d8ro1", [1, 1, 6, 8], 14),
        ("2d6ro1!", [1, 6, 6, 2, 3], 17),
        ("2d6ro1kl1", [1, 4, 5], 4),
        ("/r 2d6", [4, 3], 7),
        ("!r 2d6", [4, 3], 7),
        ("/ROLL 2d6", [4, 3], 7),
        ("／r2d6", [4, 3], 7),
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


@pytest.mark.parametrize(
    ("text", "faces", "line"),
    [
        ("d66", [3, 5], "1d66 = [35] = 35 (um d6 dá a dezena, e o outro, a unidade)"),
        ("4dF-1", [1, 2, 3, 1], "4dF − 1 = [−, 0, +, −] − 1 = −2"),
        ("3d6>>4", [5, 2, 4], "3d6>>4 = [5, 4; fora: 2] = 2 (conta os dados com 4 ou mais)"),
        ("d6<<2", [5], "1d6<<2 = [nenhum; fora: 5] = 0 (conta os dados com 2 ou menos)"),
        ("2d6ro1+d4ro1", [4, 1, 1, 5, 2], "2d6ro1 + 1d4ro1 = [4, 1→5] + [1→2] = 11"),
        ("2d6ro1kh1", [1, 4, 2], "2d6ro1kh1 = [4; fora: 1→2] = 4"),
    ],
)
def test_the_explanation_shows_what_each_face_did(text: str, faces: list[int], line: str) -> None:
    assert told(rolled(text, *faces)) == line


@pytest.mark.parametrize(
    ("text", "faces", "words"),
    [
        ("d66", [35], "de um d6, que não tem 35"),
        ("2dF", [1, 0], "1 para “−”, 2 para a face vazia e 3 para “+”"),
        ("2dF", [1], "a 2ª, de um dF"),
        ("2d6ro1", [1, 4], "a 3ª, de um d6, que deu 1 e rola de novo"),
    ],
)
def test_wrong_faces_are_refused_with_the_die(text: str, faces: list[int], words: str) -> None:
    assert words in refusal(text, faces).message


def test_the_chart_of_a_d66_is_flat() -> None:
    assert {bar.chance for bar in odds("d66").chart.bars} == {2 / 36}


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("1d20+5 ataque com arco", "ataque com arco"),
        ("!r 1d20+5 Percepção", "Percepção"),
        ("1d20+5 # Ataque", "Ataque"),
        ("1d20+5 [fogo]", "fogo"),
        ("1d20+5 (dano extra)", "dano extra"),
        ('1d20+5 "com vantagem"', "com vantagem"),
        ("1d20+5 ataque // arco", "ataque · arco"),
        *(
            (f"1d20+5 {title}", title)
            for title in (
                *("de dano", "corpo-a-corpo", "fogo/gelo", "d'água", "cura menor", "goblin 2"),
                *("ataque!", "🔥", "sem vantagem", "contra 2 goblins", "PV", "kobold", "roubo"),
            )
        ),
    ],
)
def test_words_after_a_roll_are_its_title(text: str, title: str) -> None:
    result = rolled(text, 10)
    assert (result.reading, result.outcome, result.title) == ("rolar: 1d20+5", "15", title)


def test_a_title_may_name_an_advantage_that_asks_for_nothing() -> None:
    assert rolled("2d20kh ataque com vantagem", 3, 9).title == "ataque com vantagem"
    assert rolled("dF criar vantagem", 3).title == "criar vantagem"


def test_a_chat_prefix_may_come_before_a_games_roll() -> None:
    assert rolled("/r sw: teste d8 cd 4", 5).outcome == "sucesso"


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
        ("3dF", [3] * 3, 3 @ Die([-1, 0, 1])),
        ("d66", [6, 6], 10 * d(6) + d(6)),
        ("3d4>>3", [4] * 3, 3 @ Die([0, 0, 1, 1])),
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
        ("d1!", "d1!", ["para sempre"]),
        ("100000d6", "100000d6", ["limite é 1.000"]),
        ("100#100d6!", "100#100d6!", ["limite é 1.000"]),
        ("d6 2", "2", ["Falta um sinal"]),
        ("d6²", "²", ["algarismos comuns"]),
        ("d6(2)", "(", ["Falta um sinal"]),
        ("1+0d6", "0d6", ["Zero dados"]),
        ("2+2", "2+2", ["Inclua um"]),
        ("2d6 // 2", "// 2", ["“2d6/2”"]),
        ("2d6+1//３", "//３", ["“(2d6+1)/3”"]),
        ("3#2d6 // 4", "// 4", ["“3#2d6/4”"]),
        ("d6/0", "0", ["maior que zero"]),
        ("d6/(d4-1)", "(", ["maior que zero"]),
        ("d6 / fogo", "fogo", ["maior que zero"]),
        ("d6/4dF", "4dF", ["dar zero"]),
        ("d6/2d6>>4", "2d6>>4", ["dar zero"]),
        ("d6*1,5", ",", ["inteiros"]),
        ("d6)", ")", ["não fecha nada"]),
        ("(d6", "", ["fechar o parêntese"]),
        ("d6+", "", ["Falta um dado ou um número"]),
        ("2d", "", ["número de lados"]),
        ("d6+3#d6", "#", ["no começo"]),
        ("4dF!", "4dF!", ["não explode"]),
        ("2d66 kh1", "2d66 kh1", ["não é descartado"]),
        ("501d66", "501d66", ["1.002 dados"]),
        ("10d10!>>8", "10d10!>>8", ["soma no próprio dado"]),
        ("2d6ro7", "ro7", ["não tem a face 7"]),
        ("2d6ro", "", ["Falta a face"]),
        ("2d6>>", "", ["Falta a face"]),
        ("2d6kh3", "kh3", ["manter 3 de 2 dados"]),
        ("2d6kh0", "kh0", ["manter 0"]),
        ("2d6dl2", "dl2", ["descartar 2 de 2 dados"]),
        ("(2d6)kh1", "kh", ["logo depois dos dados"]),
        ("(2d6)!", "!", ["logo depois dos dados"]),
        ("4d6kh3kl1", "kl", ["uma vez só"]),
        ("d6!!", "!!", ["um “!” só"]),
        ("d6!5", "!5", ["face máxima"]),
        ("d20 + FOR", "FOR", ["quanto vale “FOR”"]),
        ("/gmroll d20", "/gmroll", ["Não conheço o comando"]),
    ],
)
def test_doubtful_dice_are_refused_with_a_place_and_advice(
    text: str, at: str, advice: list[str]
) -> None:
    refused = refusal(text, [])
    assert (refused.text, place(refused)) == (text, at)
    assert [words for words in advice if words not in refused.message] == []
