"""The pools of an action and of a resistance."""

from collections import Counter
from itertools import product

import pytest
from icepool import d6  # type: ignore[import-untyped]

from rollerlib import Refused, Result
from tests.rollerlib.rolling import house, played, refusal, rolled, rules


def action(result: Result) -> tuple[object, ...]:
    return result.outcome, result.values["efeito"], result.values["consequencia"]


@pytest.mark.parametrize(
    ("faces", "expected"),
    [
        ([6, 6, 1], ("critico", 3, 0)),
        ([6, 5, 5], ("completo", 2, 0)),
        ([4, 2, 1], ("parcial", 1, 2)),
        ([3, 3, 3], ("falha", 0, 2)),
    ],
)
def test_an_action_reads_its_highest_die(faces: list[int], expected: object) -> None:
    result = rolled("outline: ação 3 risco médio", *faces)
    assert action(result) == expected
    assert f"outline.acao.{result.outcome}" in rules(result)


def test_no_dice_read_the_lower_of_two_and_never_a_critico() -> None:
    assert action(rolled("outline: ação 0 risco alto", 6, 6)) == ("completo", 2, 0)
    assert action(rolled("outline: ação 0 risco alto", 6, 3)) == ("falha", 0, 3)


def test_bought_dice_are_added_before_the_zero_rule() -> None:
    assert rolled("outline: ação 0 risco alto bravura 2", 5).outcome == "parcial"
    assert rolled("outline: ação 0 risco alto bravura 2 ajuda 1", 6, 6).outcome == "critico"
    assert "múltiplo de 2" in refusal("outline: ação 0 risco alto bravura 1").message


def test_assistive_gear_raises_only_a_success() -> None:
    text = "outline: ação 2 risco baixo assistivo"
    assert action(rolled(text, 6, 6)) == ("critico", 4, 0)
    assert action(rolled(text, 2, 3)) == ("falha", 0, 1)


@pytest.mark.parametrize(
    ("faces", "left"), [([2, 4, 1], 2), ([6, 1, 3], 1), ([6, 6, 2], 0), ([1, 2, 3], 3)]
)
def test_resisting_lowers_the_consequence(faces: list[int], left: int) -> None:
    result = rolled("outline: resistência 1 bravura 2 consequência 3", *faces)
    assert result.values == {"reducao": 3 - left, "consequencia": left}


def test_a_five_takes_one_point_off_before_any_armour() -> None:
    assert rolled("outline: resistência 1 consequência 3", 5).values["consequencia"] == 2


def test_a_consequence_never_goes_under_zero() -> None:
    assert rolled("outline: resistência 2 consequência 1", 6, 6).values["consequencia"] == 0


def test_a_negative_pool_uses_the_zero_rule_also_when_resisting() -> None:
    assert rolled("outline: resistência -2 ajuda 1", 6, 4).values == {"reducao": 1}


def test_three_sixes_are_one_critico() -> None:
    assert action(rolled("outline: ação 3 risco alto", 6, 6, 6)) == ("critico", 3, 0)


def test_the_die_that_was_read_is_marked() -> None:
    dice = rolled("outline: ação 3 risco alto", 2, 5, 5).steps[0].dice
    assert [die.role for die in dice] == ["dropped", "kept", "dropped"]


def test_an_attribute_may_go_by_its_full_name() -> None:
    assert rolled("outline: resistência força 1", 4).reading == "outline: resistência FOR 1"


@pytest.mark.parametrize("text", ["outline: ação {} risco baixo", "outline: resistência {}"])
@pytest.mark.parametrize("dice", [1, 2, 3])
def test_all_the_faces_of_a_pool_give_icepools_outcomes(text: str, dice: int) -> None:
    def read(faces: tuple[int, ...]) -> str:
        if faces.count(6) > 1:
            return "critico"
        return {6: "completo", 5: "parcial", 4: "parcial"}.get(max(faces), "falha")

    expected = d6.pool(dice).expand().map(read, star=False)
    throws = product(range(1, 7), repeat=dice)
    assert Counter(rolled(text.format(dice), *faces).outcome for faces in throws) == dict(expected)


@pytest.mark.parametrize("text", ["ação 1 risco alto bravura 8", "resistência 1 bravura 7"])
def test_nobody_spends_more_than_six_bravura(text: str) -> None:
    assert "de 0 a 6" in refusal(f"outline: {text}").message


@pytest.mark.parametrize("extra", ["bravura 4", "ajuda 2"])
def test_a_table_may_allow_one_bought_die_and_one_of_help(extra: str) -> None:
    text, one_each = "outline: ação 0 risco alto", house(O4="um")
    assert rolled(f"{text} {extra}", 6, 6).outcome == "critico"
    assert played(f"{text} bravura 2 ajuda 1", [6, 6], house=one_each).outcome == "critico"
    with pytest.raises(Refused, match="só um dado comprado"):
        played(f"{text} {extra}", [6, 6], house=one_each)
