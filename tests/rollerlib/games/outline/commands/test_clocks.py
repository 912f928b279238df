"""Clocks: their marks, races, tugs of war and links."""

import pytest

from rollerlib import Refused
from tests.support.campaign import Phone, words
from tests.support.outline import (
    add_clock,
    board,
    edit_clock,
    pending,
    playing,
    set_clock,
    sheet,
)

rules = pytest.mark.rules


@rules("outline.relogio.cabo-de-guerra")
def test_a_tug_of_war_goes_both_ways_and_stops_at_empty():
    phone = Phone()
    add_clock(phone, "Apoio", 8, 1, "Cabo de guerra")
    phone.roll("outline: ação 1 risco alto", 2)
    phone.tap("Apoio", under="Consequência 3")
    assert board(phone) == ["Apoio 0/8 Cabo de guerra"]
    phone.roll("outline: ação 1 risco alto", 6)
    phone.tap("Apoio", under="Efeito 2")
    assert board(phone) == ["Apoio 2/8 Cabo de guerra"]


def linked(how, filled=3):
    phone = Phone()
    add_clock(phone, "Fuga", 4, filled)
    add_clock(phone, "Cerco", 4, filled)
    edit_clock(phone, "Fuga")
    phone.tap("Cerco", under=how)
    return phone


@rules("outline.efeito", "outline.consequencia")
def test_a_parcial_sends_each_half_to_its_own_clock():
    phone = Phone()
    add_clock(phone, "Ogro", 6, 5, "Oponente")
    add_clock(phone, "Alarme", 8)
    phone.roll("outline: ação 1 risco alto", 5)
    phone.tap("Alarme", under="Consequência 3")
    assert pending(phone) == (1, 0)
    phone.tap("Ogro", under="Efeito 1")
    assert board(phone) == ["Ogro 6/6 Derrotado", "Alarme 3/8"]


def test_an_effect_can_start_a_clock_and_does_not_linger_on_a_sheet_without_one():
    phone = playing(sheet())
    phone.roll("outline: ação DES risco alto", 6)
    assert "Efeito" not in words(phone.views["panels"]["outline.ficha"])
    phone.tap("6 segmentos", under="Marcar o efeito num relógio novo", typed="Cofre")
    phone.tap("Cofre", under="Efeito 2")
    assert board(phone) == ["Cofre 2/6"]


@rules("outline.relogio")
@pytest.mark.parametrize(("filled", "by", "after"), [(1, -1, 0), (3, 3, 4), (1, -3, 0)])
def test_marks_stay_between_empty_and_full(filled, by, after):
    phone = Phone()
    add_clock(phone, "Alarme", 4, filled)
    phone.send({**phone.find("+", under="Alarme").action["send"], "by": by})
    assert board(phone)[0].startswith(f"Alarme {after}/4")


@rules("outline.relogio.corrida")
def test_the_first_to_fill_wins_a_race():
    phone = linked("Corre contra")
    assert board(phone) == ["Fuga 3/4 Contra Cerco", "Cerco 3/4 Contra Fuga"]
    for name in ("Cerco", "Fuga"):
        phone.tap("+", under=name)
    assert board(phone) == ["Fuga 4/4 Perdeu a corrida", "Cerco 4/4 Venceu a corrida"]


def test_a_race_filled_by_one_roll_is_a_tie_even_after_a_resistance():
    phone = linked("Corre contra")
    phone.roll("outline: ação 1 risco alto", 4)
    phone.tap("Fuga", under="Efeito 1")
    phone.roll("outline: resistência 1", 4)
    phone.tap("Cerco", under="Consequência 2")
    assert board(phone) == [f"{name} 4/4 Empate: o mestre decide" for name in ("Fuga", "Cerco")]


def test_a_consequence_from_another_phone_does_not_overtake_a_finished_race():
    phone = linked("Corre contra")
    phone.tap("+", under="Fuga")
    phone.roll("outline: resistência 1 consequência 2", 1)
    phone.tap("Cerco", under="Consequência 2")
    assert board(phone)[0] == "Fuga 4/4 Venceu a corrida"


@rules("outline.relogio.interligado")
def test_a_locked_clock_waits_and_gets_none_of_the_excess():
    phone = linked("Ao encher, libera", 0)
    with pytest.raises(Refused, match="Cerco só avança depois de Fuga encher"):
        set_clock(phone, "Cerco", 1)
    set_clock(phone, "Fuga", 3)
    phone.roll("outline: ação 2 risco baixo", 6, 6)
    assert not phone.find("Cerco", under="Efeito 3")
    phone.tap("Fuga", under="Efeito 3")
    assert board(phone) == ["Fuga 4/4 Completo", "Cerco 0/4"]
    assert "libera Cerco" in phone.history[-1]


def test_two_clocks_cannot_wait_for_each_other():
    phone = Phone()
    add_clock(phone, "Fuga", 4)
    add_clock(phone, "Cerco", 4)
    edit_clock(phone, "Cerco")
    stale = phone.find("Fuga", under="Ao encher, libera")
    edit_clock(phone, "Fuga")
    phone.tap("Cerco", under="Ao encher, libera")
    with pytest.raises(Refused, match="nenhum dos dois andaria"):
        phone.use(stale)


@pytest.mark.parametrize("how", ["Corre contra", "Ao encher, libera"])
def test_deleting_a_clock_ends_its_links(how):
    phone = linked(how)
    phone.tap("Apagar")
    assert board(phone) == ["Cerco 3/4"]


def test_a_race_against_an_archived_clock_can_be_ended():
    phone = linked("Corre contra")
    phone.tap("Arquivar")
    edit_clock(phone, "Cerco")
    phone.tap("Fuga", under="Corre contra")
    assert board(phone) == ["Cerco 3/4"]


def test_clocks_are_renamed_resized_reordered_and_archived():
    phone = Phone()
    for name in "ABC":
        add_clock(phone, name, 8, 6)
    edit_clock(phone, "C")
    phone.write("Nome", "Ponte")
    phone.tap("4", under="Segmentos")
    phone.tap("← Antes")
    assert board(phone) == ["A 6/8", "Ponte 4/4 Completo", "B 6/8"]
    phone.tap("Arquivar")
    assert board(phone) == ["A 6/8", "B 6/8"]
    phone.tap("Devolver à mesa")
    phone.tap("6 segmentos")
    assert board(phone) == ["A 6/8", "Ponte 4/4 Completo", "B 6/8", "Relógio 1 0/6"]
