"""House rules that change a roll."""

import pytest

from rollerlib.core.house import DEFAULTS
from rollerlib.games.sw.rules import switches
from tests.rollerlib.rolling import ANA, house, played


@pytest.mark.parametrize(
    ("reading", "outcomes"),
    [
        ("misto", ["sucesso", "falha", "erro", "sem_efeito"]),
        ("passa", ["sucesso", "sucesso", "atordoado", "atordoado"]),
        ("falha", ["falha", "falha", "erro", "sem_efeito"]),
    ],
)
def test_a_table_decides_who_wins_a_tie(reading: str, outcomes: list[str]) -> None:
    ties = {
        "sw: teste d8 cd 4": [4],
        "sw: espírito d8 ce 4": [4],
        ANA: [5, 5, 4] if reading == "passa" else [5],
        "sw: dano d8+d6 resistência 8": [4, 4],
    }
    rules = house(S1=reading)
    assert [played(text, tape, house=rules).outcome for text, tape in ties.items()] == outcomes


def test_a_one_fumbles_even_where_ties_pass() -> None:
    assert (
        played("sw: espírito d8 ce 1", [1], house=house(S1="passa")).outcome == "fracasso_critico"
    )


def test_a_table_may_let_the_manobra_go_on_after_a_failed_spirit_roll() -> None:
    result = played(f"{ANA} com poderoso vontade d8", [2, 6, 1, 5, 4], house=house(S15="segue"))
    assert result.outcome == "atordoado"
    assert "Vontade cai para d6" in result.detail


@pytest.mark.parametrize(("bonus", "wounds"), [(0, 0), (1, 1), (4, 2)])
def test_a_table_may_wound_on_beating_the_resistencia(bonus: int, wounds: int) -> None:
    result = played(f"sw: dano 2d8+{bonus} resistência 8", [4, 4], house=house(S21="fere"))
    assert result.values["ferimentos"] == wounds


@pytest.mark.parametrize(("bonus", "wounds"), [(0, 0), (1, 1), (4, 1), (8, 2)])
def test_a_table_may_give_the_stunned_only_a_minimum_of_one_wound(bonus: int, wounds: int) -> None:
    text = f"sw: dano 2d8+{bonus} resistência 8 atordoado"
    assert played(text, [4, 4], house=house(S22="minimo")).values["ferimentos"] == wounds


def test_moving_a_switch_back_leaves_no_trace() -> None:
    moved = DEFAULTS.setting(switches.EMPATE, "passa")
    assert moved == house(S1="passa")
    assert moved.setting(switches.EMPATE, "misto") == DEFAULTS
