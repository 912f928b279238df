"""An action rolled from a sheet: its dice, its costs and what it leaves to be placed."""

import pytest

from rollerlib import Refused
from tests.support.campaign import Phone, priced_buttons, words
from tests.support.outline import (
    add_clock,
    board,
    dock,
    hero,
    now,
    pending,
    playing,
    sheet,
)

rules = pytest.mark.rules


@rules("outline.atributos", "outline.acao", "outline.acao.zero")
@rules("outline.valores", "outline.acao.critico", "outline.acao.completo")
@rules("outline.acao.parcial", "outline.acao.falha")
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
def test_an_action_leaves_its_effect_and_its_consequence(score, risco, faces, outcome, due):
    phone = playing(sheet(destreza=score))
    phone.tap("Teste de Ação")
    phone.tap(risco)
    phone.tap(f"DES {score}", *faces)
    assert (phone.last["outcome"], pending(phone)) == (outcome, due)
    assert now(phone, "pa") == (4,)


def buying_a_die(bravura):
    phone = playing(sheet(destreza=0, bravura=bravura), sheet("Caio"))
    phone.tap("Teste de Ação")
    phone.tap("+", under="Bravura")
    return phone


@rules("outline.bravura.acao")
def test_a_bought_die_on_no_dice_is_one_normal_die():
    phone = buying_a_die(6)
    phone.tap("DES 0", 5)
    assert (phone.last["outcome"], hero(phone)["bravura"]) == ("parcial", 4)


@rules("outline.bravura.ajuda")
def test_a_friend_pays_one_bravura_to_add_a_die():
    phone = buying_a_die(6)
    phone.tap("Caio")
    phone.tap("DES 0", 6, 6)
    assert phone.last["outcome"] == "critico"
    assert [hero(phone, at)["bravura"] for at in (0, 1)] == [4, 5]


@rules("outline.bravura")
def test_nobody_spends_bravura_that_they_lack():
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
    phone.tap("Teste de Ação")
    assert "Gazua" in words(phone.form)
    phone.tap("baixo")
    phone.tap("Assistivo")
    phone.tap("DES 2", *faces)
    return phone


@rules("outline.equipamento.assistivo", "outline.relogio")
def test_a_tool_raises_a_critico_and_the_excess_is_dropped():
    phone = with_a_tool(6, 6)
    assert pending(phone) == (4, 0)
    phone.tap("Cofre", under="Efeito 4")
    assert (board(phone), pending(phone)) == (["Cofre 6/6 Completo"], (0, 0))
    assert "2 pontos de sobra" in phone.last["notes"][-1]


@rules("outline.equipamento.assistivo")
def test_a_tool_does_nothing_for_a_failure():
    phone = with_a_tool(2, 3)
    assert (board(phone), pending(phone)) == (["Cofre 4/6"], (0, 1))


def test_the_risk_is_remembered():
    phone = playing(sheet())
    phone.roll("outline: ação DES risco alto", 6)
    phone.roll("outline: ação")
    phone.tap("VON 1", 1)
    assert pending(phone) == (0, 3)


def test_help_works_across_two_phones():
    mine, theirs = playing(sheet()), playing(sheet("Caio", bravura=1))
    theirs.tap("Ajudei")
    mine.tap("Teste de Ação")
    mine.tap("+", under="Ajuda")
    mine.tap("DES 1", 6, 6)
    assert (hero(mine)["bravura"], hero(theirs)["bravura"], pending(mine)) == (6, 0, (3, 0))
    with pytest.raises(Refused, match="Caio tem 0 de Bravura"):
        theirs.tap("Ajudei")


def test_whoever_cannot_act_cannot_help_but_still_resists():
    phone = playing(sheet(destreza=(-1, 1)), sheet("Caio"))
    with pytest.raises(Refused, match="Bia não pode ajudar: paralisado"):
        phone.tap("Ajudei")
    phone.roll("outline: resistência FOR", 6)
    assert phone.last["verdict"] == "Reduz 2"
    phone.tap("Caio", under="Bia")
    phone.roll("outline: ação")
    assert not phone.find("Bia", under="Quem ajuda, por 1 de Bravura")


def test_a_paused_roll_spends_nothing_until_it_ends_and_keeps_its_character():
    phone = playing(sheet(), sheet("Caio", destreza=3))
    phone.roll("outline: ação DES risco médio bravura 2", 6)
    phone.tap("Caio")
    assert hero(phone)["bravura"] == 6
    phone = Phone(phone.save)
    phone.answer(6)
    assert phone.last["outcome"] == "critico"
    assert [hero(phone, at)["bravura"] for at in (0, 1)] == [4, 6]


def test_the_paused_roll_of_a_deleted_character_is_not_charged_to_another():
    phone = playing(sheet(), sheet("Caio"))
    phone.roll("outline: ação DES risco médio bravura 2", 6)
    face = phone.find("6")
    phone.tap("Apagar personagem")
    with pytest.raises(Refused, match="já terminou ou foi cancelada"):
        phone.use(face)
    assert (dock(phone), phone.views["paused"]) == ("Caio · PA 4/4 · Bravura 6", None)


def test_the_sites_dice_and_physical_ones_give_the_same_verdict_and_next_steps():
    for seed in range(12):
        site, physical = playing(sheet(destreza=2)), playing(sheet(destreza=2))
        site.seed = seed
        site.roll("outline: ação DES risco alto bravura 2")
        faces = [die["faces"][0] for step in site.last["steps"] for die in step["dice"]]
        physical.roll("outline: ação DES risco alto bravura 2", *faces)
        assert physical.views == site.views


def test_the_attribute_in_use_has_no_chance_of_going_without_it():
    phone = playing(sheet(forca=0, destreza=2, vontade=1))
    taps = priced_buttons(phone.ask("form", text="outline: ação DES risco alto")["form"])
    assert [tap["at"] for tap in taps if tap["group"] == "Atributo"] == [0, 2]
