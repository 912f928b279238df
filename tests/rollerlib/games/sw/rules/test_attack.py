"""The attack, from its die to wounds."""

import pytest

from rollerlib import Result
from tests.rollerlib.rolling import ANA, rolled, rules, sides, told


def harm(result: Result) -> tuple[object, ...]:
    return result.outcome, result.values.get("dano"), result.values["ferimentos"]


def fumbles(result: Result) -> list[str]:
    return [rule.split(".")[2] for rule in rules(result) if rule.startswith("sw.fracasso.")]


def test_a_tie_with_the_protecao_misses() -> None:
    result = rolled(ANA, 5)
    assert (harm(result), fumbles(result)) == (("erro", None, 0), [])


@pytest.mark.parametrize(
    ("words", "kind", "cost"),
    [
        ("", "corpo-a-corpo", "ataque de oportunidade"),
        ("distância", "distancia", "arma quebra"),
        ("com multiplas-flechas 2 pe 2", "distancia", "arma quebra"),
        ("magia", "magia", "magia explode"),
        ("magia distância", "magia", "magia explode"),
    ],
)
def test_a_fumbled_attack_costs_no_pe(words: str, kind: str, cost: str) -> None:
    result = rolled(f"{ANA} {words}", 1)
    assert (result.outcome, fumbles(result)) == ("erro", [kind])
    assert cost in result.detail
    assert "PE" not in result.detail


@pytest.mark.parametrize(
    ("faces", "expected"),
    [
        ([5, 3], ("sem_efeito", 8, 0)),
        ([5, 4], ("atordoado", 9, 0)),
        ([7, 4], ("atordoado", 11, 0)),
        ([7, 5], ("ferido", 12, 1)),
    ],
)
def test_damage_stuns_and_an_ampliacao_wounds(faces: list[int], expected: object) -> None:
    assert harm(rolled(ANA, 6, *faces)) == expected
    assert harm(rolled("sw: dano d8+d6 resistência 8", *faces)) == expected


def test_an_ampliacao_on_the_attack_adds_a_d6() -> None:
    result = rolled(ANA, 8, 1, 5, 6, 3, 2)
    assert (harm(result), fumbles(result)) == (("ferido", 16, 2), [])
    assert (result.values["total"], sides(result)) == (9, [8, 8, 6, 6])


@pytest.mark.parametrize(
    ("faces", "expected"),
    [([4, 4], ("sem_efeito", 8, 0)), ([5, 4], ("ferido", 9, 1)), ([7, 5], ("ferido", 12, 2))],
)
def test_a_stunned_target_takes_one_more_wound(faces: list[int], expected: object) -> None:
    assert harm(rolled(f"{ANA} atordoado", 7, *faces)) == expected
    assert harm(rolled("sw: dano d8+d6 resistência 8 atordoado", *faces)) == expected


@pytest.mark.parametrize(
    ("faces", "expected", "kinds"),
    [
        ([6, 1, 4], ("sem_efeito", 5, 0), ["dano"]),
        ([6, 1, 1], ("sem_efeito", 2, 0), ["dano", "olhos-de-cobra"]),
        ([6, 1, 6, 3], ("atordoado", 10, 0), []),
        ([8, 2, 1, 2, 3], ("sem_efeito", 6, 0), []),
    ],
)
def test_failed_damage_with_half_its_dice_on_one_is_a_fumble(
    faces: list[int], expected: object, kinds: list[str]
) -> None:
    result = rolled(ANA, *faces)
    assert (harm(result), fumbles(result)) == (expected, kinds)
    assert result.values["fracasso_critico"] == bool(kinds)


@pytest.mark.parametrize(
    ("words", "faces", "expected"),
    [
        ("vulnerável", [4, 5, 4], ("atordoado", 9, 0)),
        ("vulnerável exposto", [5, 3, 2, 3], ("ferido", 8, 1)),
        ("vulnerável cobertura total", [7], ("erro", None, 0)),
    ],
)
def test_cover_adds_to_the_worse_of_vulneravel_and_exposto(
    words: str, faces: list[int], expected: object
) -> None:
    assert harm(rolled(f"{ANA} {words}", *faces)) == expected


def test_sixteen_damage_is_two_wounds() -> None:
    assert harm(rolled(ANA, 6, 8, 4, 4)) == ("ferido", 16, 2)


def test_a_failed_spirit_roll_loses_the_attack() -> None:
    result = rolled(f"{ANA} com poderoso vontade d8", 2)
    assert harm(result) == ("acao_perdida", None, 0)
    assert "d6" in result.detail


def test_stacked_manobras_share_one_spirit_roll() -> None:
    result = rolled(f"{ANA} com investida, poderoso, provocar vontade d8 pe 1", 3, 4, 2, 7, 3)
    assert (harm(result), sides(result)) == (("atordoado", 10, 0), [8, 4, 10, 6])
    assert "supera a CE 1" in told(result)
    assert "DA −2 níveis" in result.detail
    assert "Vulnerável" in result.detail


def test_a_two_handed_poderoso_raises_the_dd_twice_and_the_ad_once() -> None:
    text = "sw: ataque d8 proteção 5 dano d8+d10 resistência 8 com duas-maos, poderoso vontade d8"
    result = rolled(text, 3, 6, 3, 9, 4, 7)
    assert (harm(result), sides(result)) == (("ferido", 20, 3), [8, 6, 12, 10, 8])


def test_a_shot_into_a_melee_misses_and_its_damage_goes_to_the_ally() -> None:
    shot = f"{ANA} distância redução 1"
    assert (rolled(shot, 4).outcome, sides(rolled(shot, 4))) == ("erro", [6])
    assert harm(rolled("sw: dano d8+d6 resistência 6", 3, 4)) == ("atordoado", 7, 0)
    assert fumbles(rolled(shot, 1)) == ["distancia"]


def test_a_push_moves_the_target_even_if_the_damage_fails() -> None:
    result = rolled(f"{ANA} com empurrar vontade d8", 3, 4, 4, 1, 2, 3, 2)
    assert (harm(result), sides(result)) == (("sem_efeito", 7, 0), [8, 4, 8, 6, 6])
    assert "4 passos" in result.detail


def test_a_punch_rolls_only_the_dd() -> None:
    assert harm(rolled(f"{ANA} atordoado com desarmado", 6, 8, 4)) == ("ferido", 12, 2)
    assert rolled("1d6 // horas", 6).outcome == "6"


def test_wounds_lower_the_attack_and_the_damage_once() -> None:
    text = "sw: ataque d8-2 proteção 5 dano d8+d6-2 resistência 8"
    assert rolled(text, 7).outcome == "erro"
    assert harm(rolled(text, 8, 2, 6, 4)) == ("sem_efeito", 8, 0)


def test_a_one_misses_whatever_the_bonus() -> None:
    assert rolled("sw: ataque d8+20 proteção 5 dano d8 resistência 8", 1).outcome == "erro"


@pytest.mark.parametrize(
    ("dano", "faces", "outcome", "kinds"),
    [
        ("d8+20", [1], "sem_efeito", ["dano"]),
        ("d8+d6+7", [1, 1], "atordoado", []),
        ("3d6", [1, 1, 2], "sem_efeito", ["dano", "olhos-de-cobra"]),
        ("4d6", [1, 2, 2, 2], "sem_efeito", []),
        ("4d6", [1, 1, 2, 2], "sem_efeito", ["dano", "olhos-de-cobra"]),
        ("d4+d4", [4, 2, 1], "sem_efeito", []),
    ],
)
def test_damage_fumbles_count_first_faces_and_round_half_up(
    dano: str, faces: list[int], outcome: str, kinds: list[str]
) -> None:
    result = rolled(f"sw: dano {dano} resistência 8", *faces)
    assert (result.outcome, fumbles(result)) == (outcome, kinds)


@pytest.mark.parametrize(
    ("words", "protecao", "resistencia"),
    [
        ("vulnerável", 4, 8),
        ("exposto", 2, 4),
        ("cobertura parcial", 8, 8),
        ("cobertura total", 10, 8),
        ("caído", 2, 4),
        ("caído exposto vulnerável", 2, 4),
        ("caído distância", 10, 8),
        ("caído distância cobertura parcial", 10, 8),
    ],
)
def test_conditions_move_the_numbers_to_beat(words: str, protecao: int, resistencia: int) -> None:
    text = f"sw: ataque d12 proteção 6 dano d12 resistência 8 {words}"
    assert rolled(text, protecao).outcome == "erro"
    assert rolled(text, protecao + 1, resistencia).outcome == "sem_efeito"
    assert rolled(text, protecao + 1, resistencia + 1).outcome == "atordoado"


def test_damage_alone_knows_an_exposed_target() -> None:
    assert harm(rolled("sw: dano d8 resistência 8 exposto", 5)) == ("atordoado", 5, 0)


def test_each_ad_brings_its_own_modifier() -> None:
    result = rolled(f"{ANA} ad d8+1", 8, 5, 2, 2, 2, 2)
    assert (result.values["dano"], sides(result)) == (10, [8, 8, 6, 8, 8])
    assert "+2d8+2 de dano" in told(result)


def test_damage_alone_takes_the_ad_of_a_two_handed_weapon() -> None:
    result = rolled("sw: dano d10+d6 resistência 8 ampliações 1 ad d8", 3, 2, 7)
    assert (sides(result), result.values["dano"]) == ([10, 6, 8], 12)
