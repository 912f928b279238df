"""A teste rolled from a sheet, and what it writes there."""

import pytest

from tests.support.sw import SwPhone, ana, creature

rules = pytest.mark.rules


@rules("sw.teste", "sw.critico", "sw.ampliacao", "sw.atributos")
@pytest.mark.parametrize(
    ("faces", "outcome", "detail"),
    [
        ([4], "sucesso", "4 contra CD 4"),
        ([3], "falha", "3 contra CD 4"),
        ([6, 1], "sucesso", "7 contra CD 4"),
        ([6, 2], "sucesso", "8 contra CD 4 · 1 ampliação"),
        ([6, 6, 4], "sucesso", "16 contra CD 4 · 3 ampliações"),
    ],
)
def test_a_competencia_meets_the_cd_and_each_four_over_is_an_ampliacao(faces, outcome, detail):
    phone = SwPhone.of(ana(Socorro=1))
    phone.play("teste Socorro cd 4", *faces)
    assert (phone.last["outcome"], phone.last["detail"], phone.dice()) == (outcome, detail, [6])


@rules("sw.fracasso", "sw.fracasso.competencia")
@pytest.mark.parametrize(("pe", "after"), [(2, (1, "d8")), (0, (0, "d6"))])
def test_a_one_fumbles_whatever_the_bonus(pe, after):
    phone = SwPhone.of(ana(Socorro=7, pe=pe))
    phone.play("teste Socorro cd 4", 1)
    assert phone.last["title"] == "Ana · Socorro d12+3 · CD 4"
    assert "1 ampliação na falha" in phone.told()
    assert (phone["Ana"]["pe"], phone.vontade()) == after


@rules("sw.critico.pe")
def test_a_top_face_may_give_a_pe_instead():
    phone = SwPhone.of(ana(Socorro=1, pe=1))
    phone.play("teste Socorro cd 4", 6, "Recuperar 1 PE")
    assert (phone.last["detail"], phone["Ana"]["pe"]) == ("6 contra CD 4", 2)


@rules("sw.pe.estouro")
def test_each_pe_buys_a_level_up_to_the_d12():
    for pe, sides in enumerate((4, 6, 8, 10, 12)):
        phone = SwPhone.of(creature("Chico", pe=5, pe_max=5))
        phone.play(f"teste Investigação cd 4 pe {pe}", 5 if pe else 3, by="Chico")
        assert (phone.dice(), phone["Chico"]["pe"]) == ([sides], 5 - pe)
        assert phone.last["outcome"] == ("sucesso" if pe else "falha")
    phone = SwPhone.of(creature("Chico", pe=5, pe_max=5))
    assert "até o d12" in phone.prepare("teste Investigação cd 4 pe 5", "Chico")["refusal"]


@rules("sw.dado.estouro", "sw.dado.reducao")
@pytest.mark.parametrize(
    ("rank", "shift", "face", "sides", "detail"),
    [
        (1, "redução 3", 3, 4, "1 contra CD 4"),
        (3, "estouro 2", 7, 12, "8 contra CD 4 · 1 ampliação"),
        (0, "redução 2 estouro 2", 3, 4, "3 contra CD 4"),
    ],
)
def test_levels_off_the_ladder_are_flat(rank, shift, face, sides, detail):
    phone = SwPhone.of(ana(Socorro=rank))
    phone.play(f"teste Socorro cd 4 {shift}", face)
    assert (phone.dice(), phone.last["detail"], phone["Ana"]["pe"]) == ([sides], detail, 3)
