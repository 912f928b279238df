"""The jogada de espírito, rolled from a sheet."""

import pytest

from tests.support.sw import SwPhone, ana, duel

rules = pytest.mark.rules


@rules("sw.ce", "sw.espirito", "sw.manobra", "sw.livramento.vontade")
@pytest.mark.parametrize(
    ("faces", "outcome", "vontade"),
    [([3, 2], "erro", "d8"), ([2], "acao_perdida", "d6"), ([1], "acao_perdida", "d4")],
)
def test_a_failed_spirit_roll_costs_the_action_and_the_vontade(faces, outcome, vontade):
    phone = duel()
    phone.play("ataque com poderoso", *faces, at="Bento")
    assert (phone.last["outcome"], phone.vontade()) == (outcome, vontade)
    assert (phone["Ana"]["pe"], phone.status("Ana")) == (3, "")


@rules("sw.pe.custo")
@pytest.mark.parametrize(("ce", "pe", "faces"), [(3, 1, []), (4, 1, [2]), (4, 2, [])])
def test_each_pe_takes_three_off_the_ce(ce, pe, faces):
    phone = duel()
    phone.play(f"espírito ce {ce} pe {pe}", *faces)
    assert (phone.last["outcome"], phone["Ana"]["pe"]) == ("sucesso", 3 - pe)
    assert len(phone.dice()) == len(faces)


@rules("sw.espirito.exaustao", "sw.espirito.descanso")
@pytest.mark.parametrize(("worn", "face"), [(2, 3), (1, 1), (2, 1)])
def test_a_vontade_under_d4_wounds_the_alma(worn, face):
    phone = SwPhone.of(ana(worn=worn))
    phone.play("espírito ce 4", face)
    assert (phone.status("Ana"), "Vontade d4−1" in phone.show("Ana")) == ("Alma 1/3", True)
    phone.tap("Descanso total")
    assert (phone.status("Ana"), "Vontade d6−1" in phone.show("Ana")) == ("Alma 1/3", True)
