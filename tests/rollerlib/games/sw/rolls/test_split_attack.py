"""An attack split over two phones: the hero on one, and the foes on the other."""

import pytest

from tests.support.sw import SwPhone, ana, foe, ogres


def test_an_attack_total_from_another_phone_leads_to_its_damage_and_a_wound():
    phone = SwPhone.of(foe())
    phone.show("Zumbi")
    phone.tap("Foi atacado")
    phone.tap("14")
    assert phone.last["detail"] == "2 ampliações: +2 AD no dano"
    phone.tap("Anotar o dano")
    phone.tap("10")
    phone.tap("Aplicar")
    assert phone.status("Zumbi") == "Corpo 1/2 · Atordoado"


def test_a_hero_parries_a_total_from_another_phone():
    phone = SwPhone.of(ana())
    phone.roll("sw: acerto 6")
    phone.tap("Ana apara")
    phone.finish(7)
    assert phone.last["verdict"] == "Aparou"
    assert (phone.status("Ana"), phone.find("Anotar o dano")) == ("Aparou", None)


def test_a_hero_alone_attacks_numbers_that_are_remembered():
    phone = SwPhone.of(ana())
    phone.play("ataque proteção 7 resistência 9", 7)
    assert phone.prepare("ataque")["preview"] == "DA d8 contra 7 · dano d8+d6 contra 9"


@pytest.mark.parametrize(
    ("button", "counter", "verdict"),
    # 26 is 20 over the Resistência of 6: five ampliações.
    [
        ("Levou dano", "Dano recebido", "5 ferimentos"),
        ("Foi atacado", "Total do ataque", "Acertou"),
    ],
)
def test_a_total_may_be_larger_than_any_button(button, counter, verdict):
    phone = ogres()
    phone.show("Ogro 2")
    phone.tap(button)
    phone.tap("24 ou mais")
    for _ in range(2):
        phone.tap("+", under=counter)
    phone.tap("Rolar")
    assert " 26" in phone.last["title"]
    assert (phone.last["title"].split(" · ")[0], phone.last["verdict"]) == ("Ogro 2", verdict)


@pytest.mark.parametrize("text", ["derrubar", "ataque com empurrar"])
def test_size_counts_against_a_target_with_no_sheet(text):
    """Both take Ana's d8 down two levels, and a category of size gives one back."""
    assert "DA d4 " in SwPhone.of(ana()).prepare(text)["preview"]
    assert "DA d6 " in SwPhone.of(ana(tamanho=1)).prepare(text)["preview"]


def test_size_counts_in_a_grapple_with_one_who_has_no_sheet():
    phone = SwPhone.of(ana(tamanho=1, Atletismo=2))
    phone.show("Ana")
    phone.tap("Agarrado por alguém sem ficha aqui")
    phone.play("luta sair contra d6", 3, 2)
    assert phone.dice() == [10, 6]


def test_a_group_with_no_target_on_this_phone_attacks_one_by_one():
    phone = ogres()
    phone.on_mesa("Rolar a iniciativa", 3)
    assert not phone.find("Atacar com 2")
    for name in ("Ogro 1", "Ogro 2"):
        phone.on_mesa("Atacar")
        assert phone.form["title"].startswith(name)
        phone.finish(2)
