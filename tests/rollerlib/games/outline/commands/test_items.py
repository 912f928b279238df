"""The inventory, the load and armour."""

import pytest

from rollerlib import Refused
from tests.support.campaign import words
from tests.support.outline import (
    edit_item,
    hero,
    now,
    pending,
    playing,
    sheet,
)

rules = pytest.mark.rules


@rules("outline.equipamento.defensivo")
def test_armour_takes_a_point_off_what_a_resistance_left():
    phone = playing(sheet(pa=3))
    phone.tap("Defensivo pesado", typed="Couraça")
    phone.tap("Consequência 3")
    phone.tap("Resistir", under="Consequência 3")
    phone.tap("FOR 1", 5)
    phone.tap("Couraça")
    phone.tap("Dano")
    assert (now(phone, "pa"), hero(phone)["items"][0]["uses"]) == ((2,), 1)


@rules("outline.inventario", "outline.carga")
def test_five_slots_set_the_load_and_a_sixth_is_refused():
    phone = playing(sheet())
    phone.open("outline.itens")
    for kind in ("Defensivo pesado", "Normal"):
        phone.tap(kind)
    assert "3 de 5 · carga leve" in words(phone.sheet)
    for name in ("Giz", "Agulha", "Dado"):
        phone.tap("Pequeno", typed=name)
    assert "4 de 5 · carga normal" in words(phone.sheet)
    phone.tap("Normal", typed="Corda")
    assert "5 de 5 · carga pesada" in words(phone.sheet)
    with pytest.raises(Refused, match="tem 5 espaços e precisaria de 6"):
        phone.tap("Normal", typed="Lanterna")


@rules("outline.equipamento.defensivo", "outline.equipamento.reparo")
def test_armour_can_be_used_twice_on_one_hit_and_ends_the_chance_to_resist():
    phone = playing(sheet())
    phone.tap("Defensivo pesado", typed="Couraça")
    phone.tap("Consequência 3")
    phone.tap("Couraça")
    assert not phone.find("Resistir", under="Consequência 2")
    phone.tap("Couraça")
    assert (pending(phone), phone.find("Couraça")) == ((0, 1), None)
    phone.tap("Prolongado, sem consertos")
    assert hero(phone)["items"][0]["uses"] == 0


def test_armour_never_shares_the_slot_of_the_small_items():
    phone = playing(sheet())
    phone.tap("Defensivo", typed="Escudo")
    edit_item(phone, "Escudo")
    with pytest.raises(Refused, match="normal ou pesado"):
        phone.tap("pequeno")
    phone.tap("Largar")
    assert hero(phone)["items"] == []


@rules("outline.equipamento.reparo")
@pytest.mark.parametrize(
    ("kind", "spent", "changes", "left"),
    [
        ("Defensivo", 1, ("comum", "defensivo"), 0),
        ("Defensivo", 1, ("pesado", "normal"), 0),
        ("Defensivo pesado", 2, ("normal", "pesado"), 0),
        ("Defensivo pesado", 1, ("normal", "assistivo", "pequeno", "pesado", "defensivo"), 1),
        ("Defensivo pesado", 0, ("comum", "defensivo"), 2),
    ],
)
def test_only_a_long_rest_repairs_armour_however_its_kind_is_switched(kind, spent, changes, left):
    phone = playing(sheet())
    phone.tap(kind, typed="Cota")
    whole = hero(phone)["items"][0]["uses"]
    phone.tap("Consequência 3")
    for _ in range(spent):
        phone.tap("Cota")
    edit_item(phone, "Cota")
    for change in changes:
        phone.tap(change)
    assert hero(phone)["items"][0]["uses"] == left
    phone.tap("Descanso prolongado")
    phone.tap("comum")
    phone.tap("defensivo")
    assert hero(phone)["items"][0]["uses"] == whole
