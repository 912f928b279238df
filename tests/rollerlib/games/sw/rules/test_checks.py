"""Testes: their dice, their PE and their fumbles."""

import pytest

from rollerlib import Result
from tests.rollerlib.rolling import refusal, rolled, rules, sides


def summary(result: Result) -> tuple[object, ...]:
    return result.outcome, result.values["total"], result.values["ampliacoes"]


@pytest.mark.parametrize(
    ("faces", "expected"),
    [
        ([4], ("sucesso", 4, 0)),
        ([3], ("falha", 3, 0)),
        ([6, 1], ("sucesso", 7, 0)),
        ([6, 2], ("sucesso", 8, 1)),
        ([6, 6, 4], ("sucesso", 16, 3)),
    ],
)
def test_a_tie_meets_the_cd_and_top_faces_add(faces: list[int], expected: object) -> None:
    assert summary(rolled("sw: teste d6 cd 4", *faces)) == expected


def test_a_one_fumbles_whatever_the_bonus() -> None:
    result = rolled("sw: teste Atletismo d12+3 cd 4", 1)
    assert summary(result) == ("fracasso_critico", 4, -1)
    assert "perde 1 PE" in result.detail
    assert "sw.fracasso.competencia" in rules(result)
    assert "sw.fracasso.olhos-de-cobra" not in rules(result)


@pytest.mark.parametrize(("pe", "die"), list(enumerate([4, 6, 8, 10, 12])))
def test_each_pe_raises_the_die_a_level(pe: int, die: int) -> None:
    assert sides(rolled(f"sw: teste Investigação d4 cd 4 pe {pe}", 2)) == [die]


def test_two_pe_may_pass_a_teste_and_none_is_spent_past_the_d12() -> None:
    assert rolled("sw: teste Investigação d4 cd 4 pe 2", 5).outcome == "sucesso"
    assert "no máximo 4" in refusal("sw: teste Investigação d4 cd 4 pe 5").message


@pytest.mark.parametrize(
    ("text", "face", "die", "expected"),
    [
        ("d6 redução 3", 3, 4, ("falha", 1, 0)),
        ("d10 estouro 2", 7, 12, ("sucesso", 8, 1)),
        ("d4 redução 2 estouro 2", 3, 4, ("falha", 3, 0)),
    ],
)
def test_levels_off_the_ladder_count_one_each(
    text: str, face: int, die: int, expected: object
) -> None:
    result = rolled(f"sw: teste {text} cd 4", face)
    assert (sides(result), summary(result)) == ([die], expected)


def test_a_wound_makes_it_harder_to_shake_off_atordoado() -> None:
    assert summary(rolled("sw: teste Fibra d8-1 cd 4", 4)) == ("falha", 3, 0)
    assert summary(rolled("sw: teste Fibra d8-1 cd 4", 5)) == ("sucesso", 4, 0)


@pytest.mark.parametrize(
    ("face", "outcome"), [(7, "sucesso"), (4, "falha"), (1, "fracasso_critico")]
)
def test_only_a_natural_one_fumbles_the_livramento(face: int, outcome: str) -> None:
    assert rolled("sw: teste Fibra d8-3 cd 4", face).outcome == outcome


def test_a_five_fails_with_three_wounds() -> None:
    assert summary(rolled("sw: teste Fibra d8-3 cd 4", 5)) == ("falha", 2, 0)


def test_a_five_passes_with_one_wound() -> None:
    assert summary(rolled("sw: teste Fibra d8-1 cd 4", 5)) == ("sucesso", 4, 0)


@pytest.mark.parametrize(
    ("die", "faces", "expected"),
    [
        ("d8-2", [5], ("falha", 3, 0)),
        ("d8-2", [6], ("sucesso", 4, 0)),
        ("d8-2", [8, 2], ("sucesso", 8, 1)),
        ("d8-2", [1], ("fracasso_critico", -1, -1)),
        ("d8-3", [3], ("falha", 0, -1)),
    ],
)
def test_fibra_after_a_rest_counts_the_wounds(die: str, faces: list[int], expected: object) -> None:
    assert summary(rolled(f"sw: teste Fibra {die} cd 4", *faces)) == expected


@pytest.mark.parametrize(("face", "ampliacoes"), [(7, 0), (6, -1), (3, -1), (2, -2), (1, -2)])
def test_a_failure_is_ampliada_for_each_full_four_short(face: int, ampliacoes: int) -> None:
    assert rolled("sw: teste d8 cd 10", face).values["ampliacoes"] == ampliacoes


def test_pe_come_after_the_other_shifts() -> None:
    assert sides(rolled("sw: teste d12 cd 4 redução 2 pe 2", 5)) == [12]
    assert "sem gastar PE" in refusal("sw: teste d10 cd 4 estouro 1 pe 1").message


@pytest.mark.parametrize(
    ("name", "rule", "cost"),
    [
        ("", "sw.fracasso.competencia", "Se era uma competência"),
        ("Socorro", "sw.fracasso.competencia", "perde 1 PE"),
        ("Conjuração magia", "sw.fracasso.magia", "explode"),
        ("Reação", None, "Num Livramento, não custa PE"),
        ("Corpo", None, "Num teste de atributo, não custa PE"),
    ],
)
def test_a_fumble_has_only_its_most_specific_effect(name: str, rule: str | None, cost: str) -> None:
    result = rolled(f"sw: teste {name} d8 cd 4", 1)
    assert [r for r in rules(result) if r.startswith("sw.fracasso.")] == ([rule] if rule else [])
    assert cost in result.detail
