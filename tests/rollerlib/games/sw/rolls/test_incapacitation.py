"""Shaking off a stun, falling, and traumas."""

import pytest

from tests.support.campaign import words
from tests.support.sw import SwPhone, ana, bento, duel, foe

rules = pytest.mark.rules


@rules("sw.condicao.atordoado", "sw.livramento.fibra")
@pytest.mark.parametrize(("face", "status"), [(4, "Corpo 1/3 · Atordoado"), (5, "Corpo 1/3")])
def test_a_stun_is_shaken_off_once_a_turn(face, status):
    phone = duel("Atordoado", wounds={"Corpo": 1})
    phone.show("Bento")
    phone.tap("Começar o turno")
    phone.tap("Sair do atordoamento", face)
    assert phone.status("Bento") == status
    assert "Sair do atordoamento" not in phone.show("Bento")


@rules("sw.ferimento", "sw.ferimento.excesso", "sw.incapacitacao", "sw.condicao.incapacitado")
@pytest.mark.parametrize(("face", "after"), [(7, (1, False)), (4, (2, False)), (1, (1, True))])
def test_excess_wounds_give_a_trauma_and_a_failed_livramento_another_or_death(face, after):
    phone = duel(wounds={"Corpo": 2})
    phone.play("ataque", 6, 8, 4, 4, at="Bento")
    assert phone.status("Bento").startswith("Corpo 3/3 · Incapacitado")
    phone.tap("Bento: teste de incapacitação")
    phone.finish(face)
    assert "Fibra d8−3" in phone.last["title"]
    assert (phone["Bento"]["traumas"], phone["Bento"]["dead"]) == after
    assert not phone.find("Bento: teste de incapacitação")


@rules("sw.trauma")
def test_the_third_trauma_ends_a_hero():
    phone = duel(wounds={"Corpo": 2}, traumas=2)
    phone.play("recebi 16", by="Bento")
    assert phone.status("Bento") == "Corpo 3/3 · Destino cumprido"
    assert not phone.find("Bento: teste de incapacitação")
    phone = duel(wounds={"Corpo": 2}, traumas=2)
    phone.play("recebi 12", by="Bento")
    phone.tap("Bento: teste de incapacitação")
    phone.finish(5)
    assert phone.status("Bento") == "Corpo 3/3 · Destino cumprido"


@rules("sw.livramento")
def test_capacity_comes_from_the_attribute_and_the_save_from_the_better_die():
    phone = duel(corpo=4, Tolerância=2)
    phone.play("recebi 12", by="Bento")
    phone.tap("Bento: teste de incapacitação")
    phone.finish(5)
    assert (phone.dice(), phone["Bento"]["traumas"]) == ([8], 0)
    assert phone.status("Bento").startswith("Corpo 1/1 · Incapacitado")


@rules("sw.forma.desarmado", "sw.manobra.nao-letal", "sw.condicao.inconsciente")
def test_a_knockout_skips_the_livramento_but_not_the_trauma():
    phone = SwPhone.of(ana(weapons=[], brawler=True), bento("Atordoado", wounds={"Corpo": 2}))
    phone.play("ataque", 6, 8, 4, at="Bento")
    assert not phone.find("Bento: teste de incapacitação")
    phone.tap("Bento: horas inconsciente", 6)
    assert (phone["Bento"]["wounds"], phone["Bento"]["traumas"]) == ({"Corpo": 3}, 1)
    assert "Inconsciente (6 horas)" in phone.show("Bento")


def test_a_foe_has_no_pe_to_spend_or_regain_and_falls_with_no_trauma():
    phone = SwPhone.of(ana(pe=0), foe())
    assert "PE n" not in words(phone.prepare("ataque", "Zumbi"))
    phone.tap("Rolar", 6)
    assert phone.views["paused"]["prompt"].startswith("Deu o máximo!")
    phone.play("recebi 30", by="Zumbi")
    assert (phone["Zumbi"]["traumas"], phone["Zumbi"]["owes"]) == (0, "")
