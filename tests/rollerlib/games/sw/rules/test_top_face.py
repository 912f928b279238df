"""A hero may take 1 PE instead of rolling a top face again."""

from dataclasses import replace
from typing import Any

import pytest

from rollerlib import Refused
from rollerlib.core.play import Paused, Play
from rollerlib.core.table import Choice
from rollerlib.games import GAMES
from rollerlib.games.sw.language.base import SheetContext
from rollerlib.games.sw.rules.checks import roll_check
from rollerlib.games.sw.rules.dice import Dado
from tests.rollerlib.rolling import ANA, played, rules

TESTE = "sw: teste d6 cd 4"


def test_taking_the_pe_keeps_the_top_face() -> None:
    result = roll_check(Play([6, "pe"]), Dado.of(6), 4, pe_headroom=2)
    assert (result.outcome, result.total, result.pe_regained) == ("sucesso", 6, 1)


def test_the_choice_comes_back_at_every_top_face() -> None:
    result = played(TESTE, [6, "rolar", 6, "pe"], sheet=SheetContext(pe_headroom=1))
    assert (result.values["total"], result.faces) == (12, (6, 6))
    assert "sw.critico.pe" in rules(result)


def test_a_hero_with_full_pe_is_not_asked() -> None:
    assert played(TESTE, [6, 2], sheet=SheetContext(pe_headroom=0)).values["total"] == 8


def test_the_roll_waits_for_the_answer_and_shows_the_total_so_far() -> None:
    roll: Any = GAMES.parse("sw: dano d8+d6+1 resistência 8")
    table = Play([8, 3], lambda _sides: 2)
    with pytest.raises(Paused) as pause:
        replace(roll, sheet=SheetContext(pe_headroom=1)).play(table)
    choice = pause.value.need
    assert isinstance(choice, Choice)
    assert choice.question(table.unread) == "Total até aqui: 12, contra Resistência 8"
    assert [answer for answer, _ in choice.options] == ["rolar", "pe"]


@pytest.mark.parametrize(
    ("headroom", "tape", "dano"), [(1, [8, 6, "pe", 2], 16), (2, [8, 6, "pe", "pe"], 14)]
)
def test_one_throw_never_gives_more_pe_than_fit(
    headroom: int, tape: list[int | str], dano: int
) -> None:
    assert (
        played(
            "sw: dano d8+d6 resistência 8", tape, sheet=SheetContext(pe_headroom=headroom)
        ).values["dano"]
        == dano
    )


def test_pe_taken_early_in_an_attack_leave_less_room_later() -> None:
    tape: list[int | str] = [8, "pe", 6, "pe", 10, 2, 3]
    assert (
        played(f"{ANA} com poderoso vontade d8", tape, sheet=SheetContext(pe_headroom=2)).values[
            "dano"
        ]
        == 15
    )


@pytest.mark.parametrize("tape", [[6], [6, 3], [6, "talvez"]])
def test_a_missing_or_wrong_answer_is_refused_with_the_options(tape: list[int | str]) -> None:
    with pytest.raises(Refused, match="“Rolar de novo” ou “Recuperar 1 PE”"):
        played(TESTE, tape, sheet=SheetContext(pe_headroom=1))


def test_answers_are_not_counted_as_faces() -> None:
    with pytest.raises(Refused, match="a 2ª, de um d6"):
        played(TESTE, [6, "rolar"], sheet=SheetContext(pe_headroom=1))
    with pytest.raises(Refused, match="A 2ª face"):
        played(TESTE, [6, "rolar", 7], sheet=SheetContext(pe_headroom=1))
