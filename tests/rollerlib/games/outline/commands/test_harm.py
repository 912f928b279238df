"""Consequences, damage, lost attributes, death and rest."""

import pytest

from rollerlib import Refused
from tests.support.outline import (
    dock,
    edit_item,
    hero,
    lose,
    now,
    pending,
    playing,
    sheet,
    take,
)

rules = pytest.mark.rules


@rules("outline.dano", "outline.dano.derrubado")
def test_damage_takes_the_pa_and_then_the_forca_until_help_is_needed():
    phone = playing(sheet(pa=2))
    for points, left in [(2, (0, 1)), (3, (0, 0)), (1, (0, -1))]:
        take(phone, points)
        assert now(phone, "pa", "forca") == left
    assert "Derrubado" in dock(phone)
    phone.tap("Socorrer")
    assert (now(phone, "forca"), dock(phone)) == ((0,), "Bia · PA 0/2 · Bravura 6")


@rules("outline.exposto")
def test_exposed_damage_skips_the_pa():
    phone = playing(sheet(pa=5, forca=2))
    phone.tap("Exposto")
    take(phone, 1)
    assert now(phone, "forca", "pa") == (1, 5)


@rules("outline.perda", "outline.perda.des", "outline.perda.von")
@pytest.mark.parametrize(("attribute", "state"), [("DES", "Paralisado"), ("VON", "Delirante")])
def test_a_lost_attribute_stops_all_action_until_a_long_rest(attribute, state):
    phone = playing(sheet(destreza=0, vontade=0))
    lose(phone, attribute)
    phone.tap("Descanso curto")
    assert state in dock(phone)
    phone.roll("outline: ação FOR risco baixo")
    assert phone.form["refusal"] == f"Bia não pode agir: {state.lower()}."
    phone.tap("Descanso prolongado")
    phone.roll("outline: ação FOR risco baixo", 6)
    assert phone.last["outcome"] == "completo"


@rules("outline.perda.for")
def test_a_direct_loss_of_forca_kills():
    phone = playing(sheet(forca=0))
    lose(phone, "FOR")
    assert "Morto" in dock(phone)
    assert not phone.find("Socorrer")


@rules("outline.descanso.curto", "outline.descanso.prolongado", "outline.equipamento.reparo")
def test_any_rest_fills_pa_and_bravura_and_a_long_one_also_attributes_and_armour():
    phone = playing(sheet(pa=(0, 5), bravura=1, forca=(0, 2)))
    phone.tap("Defensivo", typed="Escudo")
    edit_item(phone, "Escudo")
    phone.tap("−", under="Usos")
    for rest, forca, uses in [("Descanso curto", 0, 0), ("Descanso prolongado", 2, 1)]:
        phone.tap(rest)
        assert dock(phone) == "Bia · PA 5/5 · Bravura 6"
        assert (now(phone, "forca"), hero(phone)["items"][0]["uses"]) == ((forca,), uses)


def test_a_consequence_stays_with_its_character_when_another_becomes_active():
    phone = playing(sheet(), sheet("Caio"))
    phone.roll("outline: ação DES risco alto", 1)
    phone.tap("Caio", under="Bia")
    phone.roll("outline: resistência FOR", 6)
    phone.tap("Dano", under="Consequência 3 para Bia")
    assert [hero(phone, at)["pa"]["now"] for at in (0, 1)] == [1, 4]


@rules("outline.consequencia", "outline.perda")
def test_a_consequence_may_cost_an_attribute_or_be_left_to_the_story():
    phone = playing(sheet(vontade=2))
    phone.roll("outline: ação DES risco alto", 4)
    phone.tap("−1 VON")
    assert (now(phone, "vontade", "pa"), pending(phone)) == ((1, 4), (1, 0))
    phone.tap("Dispensar")
    assert phone.last["next"] == []


def test_a_stale_button_charges_nothing():
    phone = playing(sheet())
    phone.tap("Defensivo pesado", typed="Couraça")
    phone.tap("Consequência 3")
    for label in ("Couraça", "Dano"):
        stale = phone.find(label)
        phone.use(stale)
        with pytest.raises(Refused, match="já foi"):
            phone.use(stale)
    assert (now(phone, "pa"), hero(phone)["items"][0]["uses"]) == ((2,), 1)


@rules("outline.dano.derrubado")
@pytest.mark.parametrize(
    "end",
    [lambda phone: take(phone, 1), lambda phone: phone.tap("Ninguém socorreu")],
    ids=["a hit", "neglect"],
)
def test_the_dying_cannot_rest_and_die_of_a_hit_or_of_neglect(end):
    phone = playing(sheet(forca=(-1, 1), pa=(0, 4)))
    with pytest.raises(Refused, match="precisa de socorro"):
        phone.tap("Descanso prolongado")
    end(phone)
    assert "Morto" in dock(phone)


def test_only_a_correction_brings_back_the_dead():
    phone = playing(sheet(forca=0))
    phone.tap("Avanço", 1, 1, 6, 1, 1, 1)
    phone.tap("Anotar na ficha de Bia")
    point = phone.find("+1 FOR")
    lose(phone, "FOR")
    with pytest.raises(Refused, match="Bia morreu"):
        phone.use(point)
    phone.tap("+", under="FOR máxima")
    phone.roll("outline: resistência")
    assert "Bia morreu" in phone.form["refusal"]
    phone.tap("+", under="FOR")
    assert dock(phone) == "Bia · PA 4/4 · Bravura 6"
