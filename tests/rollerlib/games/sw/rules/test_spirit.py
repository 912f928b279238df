"""The jogada de espírito."""

import pytest

from rollerlib import Result
from tests.rollerlib.rolling import refusal, rolled, rules


def spirit(result: Result) -> tuple[object, ...]:
    return result.outcome, result.values["vontade"], result.values["ferimentos_alma"]


@pytest.mark.parametrize(
    ("face", "expected"),
    [(3, ("sucesso", "d8", 0)), (2, ("falha", "d6", 0)), (1, ("fracasso_critico", "d4", 0))],
)
def test_the_vontade_must_exceed_the_ce(face: int, expected: object) -> None:
    result = rolled("sw: espírito d8 ce 2", face)
    assert spirit(result) == expected
    assert ("se perde" in result.detail) == (face < 3)


def test_each_pe_takes_three_off_the_ce_and_zero_needs_no_roll() -> None:
    assert rolled("sw: espírito d8 ce 4 pe 1", 2).outcome == "sucesso"
    for text in ("d8 ce 3 pe 1", "d8 ce 4 pe 2", "ce 3 pe 1", "ce 0"):
        result = rolled(f"sw: espírito {text}")
        assert result.outcome == "sucesso"
        assert "total" not in result.values


@pytest.mark.parametrize(
    ("die", "face", "outcome"),
    [(4, 3, "falha"), (6, 1, "fracasso_critico"), (4, 1, "fracasso_critico")],
)
def test_a_vontade_under_d4_is_one_alma_wound(die: int, face: int, outcome: str) -> None:
    result = rolled(f"sw: espírito d{die} ce 4", face)
    assert spirit(result) == (outcome, "d4", 1)
    assert "sw.espirito.exaustao" in rules(result)


def test_a_fumbled_spirit_roll_fails_whatever_the_bonus_and_costs_no_pe() -> None:
    result = rolled("sw: espírito d12+5 ce 2", 1)
    assert spirit(result) == ("fracasso_critico", "d8", 0)
    assert "PE" not in result.detail


def test_pe_never_raise_a_vontade_that_is_not_rolled() -> None:
    assert "Tire os PE da Vontade" in refusal("sw: espírito d8 ce 2 pe 1 pe-vontade 1").message
