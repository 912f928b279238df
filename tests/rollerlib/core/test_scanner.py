"""Typed text is read as it was meant."""

import pytest

from rollerlib.games import GAMES
from tests.rollerlib.rolling import place, refusal, rolled


@pytest.mark.parametrize("dash", "-−–—‐‑－➖")
def test_any_dash_is_a_minus(dash: str) -> None:
    assert rolled(f"1d20{dash}2", 10).values["total"] == 8
    assert rolled(f"sw: teste d8{dash}2 cd 4", 7).values["total"] == 5


@pytest.mark.parametrize(
    "text",
    ["２Ｄ６＋１", "+2d6+1", " ROLAR :  2D6 + 1 ", "2d6\u00a0+\t1\n", "\ufeff2d6+1\u200b"],
)
def test_width_case_spaces_and_a_leading_plus_do_not_matter(text: str) -> None:
    result = rolled(text, 4, 3)
    assert (result.reading, result.values["total"]) == ("rolar: 2d6+1", 8)


@pytest.mark.parametrize(
    "text",
    [
        "outline: acao 2 risco MEDIO",
        "OUTLINE: AÇÃO 2 RISCO MÉDIO",
        "outline: ac\u0327a\u0303o 2 risco me\u0301dio",
        "outline ação risco médio, 2 dados",
        "outline: ação 2d6 risco médio",
    ],
)
def test_an_action_is_the_same_however_it_is_spelled(text: str) -> None:
    assert rolled(text, 5, 1) == rolled("outline: ação 2 risco médio", 5, 1)


@pytest.mark.parametrize("words", ["duas-maos", "duas mãos", "Duas–Mãos"])
def test_a_manobra_may_drop_its_hyphen(words: str) -> None:
    assert GAMES.parse(f"sw: ataque com {words}").reading() == "sw: ataque com duas-maos"


def test_a_comment_is_the_title_and_keeps_its_spelling() -> None:
    result = rolled("d6 //  Dano −2d6 // 🎲\x07", 4)
    assert (result.title, result.values["total"]) == ("Dano −2d6 // 🎲", 4)


def test_an_invisible_character_never_joins_two_numbers() -> None:
    assert place(refusal("d6\u200b2")) == "2"


def test_a_refusal_points_into_the_text_as_typed() -> None:
    assert place(refusal("outline: ac\u0327a\u0303o ２ risco ME\u0301DO")) == "ME\u0301DO"
