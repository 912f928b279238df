"""Healing by rest, by a carer and by one's own Socorro."""

import pytest

from tests.support.sw import SwPhone, ana, bento, duel

rules = pytest.mark.rules


@rules("sw.cura", "sw.cura.ampliacao")
@pytest.mark.parametrize(
    ("faces", "status"),
    [([5], "Corpo 2/3"), ([6], "Corpo 1/3"), ([8, 2], ""), ([1], "Corpo 3/3 · Incapacitado")],
)
def test_five_days_of_rest_heal_by_ampliacoes_and_a_fumble_wounds(faces, status):
    phone = duel(wounds={"Corpo": 2})
    phone.show("Bento")
    phone.tap("Cura natural")
    phone.finish(*faces)
    assert phone.status("Bento") == status
    if faces == [1]:
        phone.tap("Bento: teste de incapacitação")
        phone.finish(3)
    assert phone["Bento"]["traumas"] == (faces == [1])


@rules("sw.cura.cuidador")
@pytest.mark.parametrize(("face", "left", "pe"), [(4, 1, 3), (9, 0, 3), (1, 2, 2)])
def test_a_carer_rolls_without_the_patients_penalty_and_never_wounds(face, left, pe):
    phone = SwPhone.of(ana(Socorro=3), bento(wounds={"Corpo": 2}))
    phone.show("Ana")
    phone.tap("Cuidar de alguém")
    phone.finish(face)
    assert (phone["Bento"]["wounds"].get("Corpo", 0), phone["Ana"]["pe"]) == (left, pe)


@rules("sw.cura.socorro-proprio")
@pytest.mark.parametrize(("face", "status"), [(5, "Corpo 1/3 · Alma 1/3"), (6, "Corpo 1/3")])
def test_ones_own_socorro_drops_a_level_and_takes_every_wound(face, status):
    phone = SwPhone.of(ana(Socorro=3, wounds={"Alma": 1, "Corpo": 1}))
    phone.prepare("cura")
    phone.tap("Socorro próprio")
    phone.tap("Alma", under="Curar primeiro")
    phone.finish(face)
    assert (phone.dice(), phone.status("Ana")) == ([8], status)
