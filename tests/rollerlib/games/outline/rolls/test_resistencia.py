"""A resistance rolled from a sheet, against a pending consequence."""

import pytest

from rollerlib import Refused
from tests.support.campaign import words
from tests.support.outline import (
    dock,
    hero,
    now,
    pending,
    playing,
    sheet,
    waiting,
)

rules = pytest.mark.rules

ONLY_ONCE = "Só se resiste a uma consequência uma vez"
WITH_BRAVURA = "outline: resistência FOR bravura 1"


@rules("outline.resistencia", "outline.bravura.resistencia")
@pytest.mark.parametrize(
    ("faces", "damage"), [((2, 4, 1), 2), ((6, 1, 3), 1), ((6, 6, 2), 0), ((1, 2, 3), 3)]
)
def test_each_bravura_buys_a_die_to_resist_with(faces, damage):
    phone = playing(sheet())
    phone.tap("Consequência 3")
    phone.tap("Resistir", under="Consequência 3")
    phone.tap("+", under="Bravura")
    phone.tap("+", under="Bravura")
    phone.tap("FOR 1", *faces)
    assert (pending(phone), now(phone, "pa")) == ((0, damage), (4,))
    assert not phone.find("Resistir", under=f"Consequência {damage}")
    if damage:
        phone.tap("Dano")
    assert dock(phone) == f"Bia · PA {4 - damage}/4 · Bravura 4"


def test_resisting_leaves_the_effect_and_is_free():
    phone = playing(sheet(vontade=0))
    phone.roll("outline: ação DES risco baixo", 4)
    phone.tap("Resistir")
    phone.tap("VON 0", 6, 6)
    assert (phone.last["verdict"], pending(phone)) == ("Reduz 2", (1, 0))
    assert hero(phone)["bravura"] == 6


def test_a_second_resistance_does_not_lower_the_same_consequence():
    phone = playing(sheet())
    phone.tap("Consequência 3")
    phone.roll("outline: resistência FOR", 5)
    phone.roll("outline: resistência FOR")
    assert (pending(phone), phone.form["ready"]) == ((0, 2), None)
    assert ONLY_ONCE in phone.form["refusal"]


@pytest.mark.parametrize("stated", ["", "consequência 2", "consequência 3"])
def test_resisting_after_armour_is_refused_before_any_charge(stated):
    phone = playing(sheet())
    phone.tap("Defensivo", typed="Escudo")
    phone.tap("Consequência 3")
    phone.tap("Escudo")
    with pytest.raises(Refused, match=ONLY_ONCE):
        phone.send({"do": "roll.start", "draft": {"text": f"{WITH_BRAVURA} {stated}"}})
    assert (pending(phone), hero(phone)["bravura"]) == ((0, 2), 6)


@pytest.mark.parametrize(("faces", "left"), [((4, 1), 1), ((6, 1), 0), ((1, 1), 2)])
def test_de_novo_on_a_resistance_is_refused_before_any_charge(faces, left):
    phone = playing(sheet())
    phone.tap("Consequência 2")
    phone.roll(WITH_BRAVURA, *faces)
    again = phone.last["form"]
    assert (again["ready"], ONLY_ONCE in again["refusal"]) == (None, True)
    with pytest.raises(Refused, match=ONLY_ONCE):
        phone.send({"do": "roll.start", "draft": again["draft"]})
    assert (pending(phone), hero(phone)["bravura"]) == ((0, left), 5)


def test_a_new_consequence_can_be_resisted_while_a_resisted_one_waits():
    phone = playing(sheet())
    for _ in range(2):
        phone.tap("Consequência 3", under="Sofri uma consequência")
        phone.roll(WITH_BRAVURA, 6, 1)
    assert (waiting(phone), hero(phone)["bravura"]) == ([("Bia", 0, 1)] * 2, 4)


def test_bravura_for_a_consequence_that_armour_has_ended_gets_a_warning():
    phone = playing(sheet())
    phone.tap("Defensivo", typed="Escudo")
    phone.roll("outline: ação DES risco baixo", 1)
    phone.tap("Escudo")
    phone.roll(WITH_BRAVURA)
    assert "não tem consequência à espera" in words(phone.form)
    assert hero(phone)["bravura"] == 6


def test_resisting_what_the_gm_only_said_leaves_the_subtraction_to_the_table():
    phone = playing(sheet())
    phone.roll(WITH_BRAVURA, 6, 1)
    assert (phone.last["verdict"], hero(phone)["bravura"]) == ("Reduz 2", 5)
    assert "Não havia consequência anotada" in phone.last["notes"][-1]


def test_a_paused_resistance_outlives_a_later_one():
    phone = playing(sheet())
    phone.roll(WITH_BRAVURA, 6)
    phone.roll("outline: resistência DES", 1)
    phone.tap("Continuar")
    phone.answer(6)
    assert phone.last["verdict"] == "Reduz 3"


def test_a_friend_helps_a_resistance_too():
    phone = playing(sheet(), sheet("Caio"))
    phone.roll("outline: resistência")
    phone.tap("Caio")
    phone.tap("FOR 1", 1, 6)
    assert (phone.last["verdict"], hero(phone, 1)["bravura"]) == ("Reduz 2", 5)
