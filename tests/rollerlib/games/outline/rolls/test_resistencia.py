"""A resistance rolled from a sheet, against a pending consequence."""

import pytest

from tests.support.outline import (
    dock,
    hero,
    now,
    pending,
    playing,
    sheet,
)

rules = pytest.mark.rules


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
    for _ in range(2):
        phone.roll("outline: resistência FOR", 5)
        assert pending(phone) == (0, 2)


def test_a_friend_helps_a_resistance_too():
    phone = playing(sheet(), sheet("Caio"))
    phone.roll("outline: resistência")
    phone.tap("Caio")
    phone.tap("FOR 1", 1, 6)
    assert (phone.last["verdict"], hero(phone, 1)["bravura"]) == ("Reduz 2", 5)
