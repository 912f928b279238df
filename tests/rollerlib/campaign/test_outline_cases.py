"""Fifteen situations worked by hand from Outline's text, each played through the buttons."""

import pytest

from rollerlib import Refused
from tests.support.campaign import Phone, words
from tests.support.outline import (
    add_clock,
    board,
    dock,
    hero,
    lose,
    now,
    pending,
    playing,
    sheet,
    take,
)


@pytest.mark.parametrize(
    ("way", "faces", "pa"), [("Rolar a PA", (3, 5), 5), ("Ficar com 4", (), 4)]
)
def test_1_the_swap_comes_before_the_pa(way, faces, pa):
    phone = Phone()
    phone.roll("outline: atributos", 2, 3, 4, 6, 5, 1)
    assert phone.last["verdict"] == "FOR 0 · DES 2 · VON 1"
    phone.tap("FOR ↔ DES")
    assert not phone.find("FOR ↔ VON")
    phone.tap(way, *faces)
    phone.write("Nome", "Bia")
    phone.write("Conceito", "Ladra de telhados")
    phone.tap("Criar personagem")
    assert now(phone, "forca", "destreza", "vontade") == (2, 0, 1)
    assert dock(phone) == f"Bia · PA {pa}/{pa} · Bravura 6"
    assert hero(phone)["concept"] == "Ladra de telhados"


def test_2_no_forca_takes_the_lower_of_two_dice():
    phone = Phone()
    phone.roll("outline: atributos", 1, 1, 4, 4, 4, 1)
    phone.roll("outline: pa", 6, 2)
    assert not phone.find("FOR ↔ DES")
    phone.tap("Criar personagem")
    assert hero(phone)["pa"] == {"now": 2, "full": 2}


@pytest.mark.parametrize(
    ("score", "risco", "faces", "outcome", "due"),
    [
        (3, "médio", (6, 6, 1), "critico", (3, 0)),
        (3, "médio", (6, 5, 5), "completo", (2, 0)),
        (3, "médio", (4, 2, 1), "parcial", (1, 2)),
        (3, "médio", (3, 3, 3), "falha", (0, 2)),
        (0, "alto", (6, 6), "completo", (2, 0)),
        (0, "alto", (6, 3), "falha", (0, 3)),
    ],
)
def test_3_and_4_an_action_leaves_its_effect_and_its_consequence(score, risco, faces, outcome, due):
    phone = playing(sheet(destreza=score))
    phone.tap(f"DES {score}")
    phone.tap(risco)
    phone.tap("Rolar", *faces)
    assert (phone.last["outcome"], pending(phone)) == (outcome, due)
    assert now(phone, "pa") == (4,)


def buying_a_die(bravura):
    phone = playing(sheet(destreza=0, bravura=bravura), sheet("Caio"))
    phone.tap("DES 0")
    phone.tap("+", under="Bravura")
    return phone


def test_5a_a_bought_die_on_no_dice_is_one_normal_die():
    phone = buying_a_die(6)
    phone.tap("Rolar", 5)
    assert (phone.last["outcome"], hero(phone)["bravura"]) == ("parcial", 4)


def test_5b_a_friend_pays_for_another():
    phone = buying_a_die(6)
    phone.tap("Caio")
    phone.tap("Rolar", 6, 6)
    assert phone.last["outcome"] == "critico"
    assert [hero(phone, at)["bravura"] for at in (0, 1)] == [4, 5]


def test_5c_nobody_spends_what_they_lack():
    phone = buying_a_die(1)
    before = phone.save
    assert (phone.form["refusal"], phone.form["ready"]) == (
        "Bia tem 1 de Bravura; precisa de 2.",
        None,
    )
    phone.roll("outline: ação DES risco médio bravura 2")
    assert (phone.save, phone.history) == (before, [])


def with_a_tool(*faces):
    phone = playing(sheet(destreza=2))
    add_clock(phone, "Cofre", 6, 4)
    phone.tap("Assistivo", typed="Gazua")
    phone.tap("DES 2")
    assert "Gazua" in words(phone.form)
    phone.tap("baixo")
    phone.tap("Assistivo")
    phone.tap("Rolar", *faces)
    return phone


def test_6a_a_tool_raises_a_critico_and_the_excess_is_dropped():
    phone = with_a_tool(6, 6)
    assert pending(phone) == (4, 0)
    phone.tap("Cofre", under="Efeito 4")
    assert (board(phone), pending(phone)) == (["Cofre 6/6 Completo"], (0, 0))
    assert "2 pontos de sobra" in phone.last["notes"][-1]


def test_6b_a_tool_does_nothing_for_a_failure():
    phone = with_a_tool(2, 3)
    assert (board(phone), pending(phone)) == (["Cofre 4/6"], (0, 1))


@pytest.mark.parametrize(
    ("faces", "damage"), [((2, 4, 1), 2), ((6, 1, 3), 1), ((6, 6, 2), 0), ((1, 2, 3), 3)]
)
def test_7_resisting_with_bravura(faces, damage):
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


def test_8_armour_after_resisting():
    phone = playing(sheet(pa=3))
    phone.tap("Defensivo pesado", typed="Couraça")
    phone.tap("Consequência 3")
    phone.tap("Resistir", under="Consequência 3")
    phone.tap("FOR 1", 5)
    phone.tap("Couraça")
    phone.tap("Dano")
    assert (now(phone, "pa"), hero(phone)["items"][0]["uses"]) == ((2,), 1)


def test_9_damage_down_to_dying_and_help():
    phone = playing(sheet(pa=2))
    for points, left in [(2, (0, 1)), (3, (0, 0)), (1, (0, -1))]:
        take(phone, points)
        assert now(phone, "pa", "forca") == left
    assert "Derrubado" in dock(phone)
    phone.tap("Socorrer")
    assert (now(phone, "forca"), dock(phone)) == ((0,), "Bia · PA 0/2 · Bravura 6")


def test_10_exposed_damage_skips_the_pa():
    phone = playing(sheet(pa=5, forca=2))
    phone.tap("Exposto")
    take(phone, 1)
    assert now(phone, "forca", "pa") == (1, 5)


@pytest.mark.parametrize(("attribute", "state"), [("DES", "Paralisado"), ("VON", "Delirante")])
def test_11ab_a_lost_attribute_stops_all_action_until_a_long_rest(attribute, state):
    phone = playing(sheet(destreza=0, vontade=0))
    lose(phone, attribute)
    phone.tap("Descanso curto")
    assert state in dock(phone)
    phone.roll("outline: ação FOR risco baixo")
    assert phone.form["refusal"] == f"Bia não pode agir: {state.lower()}."
    phone.tap("Descanso prolongado")
    phone.roll("outline: ação FOR risco baixo", 6)
    assert phone.last["outcome"] == "completo"


def test_11c_a_direct_loss_of_forca_kills():
    phone = playing(sheet(forca=0))
    lose(phone, "FOR")
    assert "Morto" in dock(phone)
    assert not phone.find("Socorrer")


def test_12_both_rests():
    phone = playing(sheet(pa=(0, 5), bravura=1, forca=(0, 2)))
    phone.tap("Defensivo", typed="Escudo")
    phone.tap("−", under="Usos")
    for rest, forca, uses in [("Descanso curto", 0, 0), ("Descanso prolongado", 2, 1)]:
        phone.tap(rest)
        assert dock(phone) == "Bia · PA 5/5 · Bravura 6"
        assert (now(phone, "forca"), hero(phone)["items"][0]["uses"]) == ((forca,), uses)


def test_13_an_avanco_with_two_sixes_on_one_attribute():
    phone = playing(sheet())
    phone.tap("Avanço", 4, 2, 6, 6, 5, 1)
    phone.tap("Anotar na ficha de Bia")
    phone.tap("+1 DES")
    phone.tap("+1 DES")
    assert hero(phone)["pa"] == {"now": 5, "full": 5}
    assert hero(phone)["destreza"] == {"now": 3, "full": 3}
    assert not phone.find("+1 DES")
    assert not phone.find("Anotar na ficha de Bia")


def test_14_five_slots_and_no_more():
    phone = playing(sheet())
    phone.open("outline.itens")
    for kind in ("Defensivo pesado", "Normal"):
        phone.tap(kind)
    assert "3 de 5 espaços · carga leve" in words(phone.sheet)
    for name in ("Giz", "Agulha", "Dado"):
        phone.tap("Pequeno", typed=name)
    assert "4 de 5 espaços · carga normal" in words(phone.sheet)
    phone.tap("Normal", typed="Corda")
    assert "5 de 5 espaços · carga pesada" in words(phone.sheet)
    with pytest.raises(Refused, match="tem 5 espaços e precisaria de 6"):
        phone.tap("Normal", typed="Lanterna")


def test_15_a_tug_of_war_stops_at_empty():
    phone = Phone()
    add_clock(phone, "Apoio", 8, 1, "Cabo de guerra")
    phone.roll("outline: ação 1 risco alto", 2)
    phone.tap("Apoio", under="Consequência 3")
    assert board(phone) == ["Apoio 0/8 Cabo de guerra"]
    phone.roll("outline: ação 1 risco alto", 6)
    phone.tap("Apoio", under="Efeito 2")
    assert board(phone) == ["Apoio 2/8 Cabo de guerra"]
