"""An Outline heist, with a GM and two players."""

import pytest

from rollerlib import Refused
from tests.support.campaign import words
from tests.support.outline import add_clock, board, edit_clock, hero, playing, sheet, waiting
from tests.support.seats import Table, answer_call, calls, commands, labels


@pytest.fixture
def table():
    gm = playing(sheet("Iara", destreza=2), {**sheet("Bento"), "notes": "Deve ao barão"})
    add_clock(gm, "Cofre", 6)
    return Table(gm)


def test_a_chip_rolls_for_the_players_own_character_who_places_both_parts(table):
    bento = table.join("Bento")
    # A partial success at high risk is an effect of 1 and a consequence of 3.
    bento.roll("outline: ação DES risco alto", 4)
    assert waiting(table.gm) == [("Bento", 1, 3)]
    bento.tap("Cofre", under="Efeito 1")
    bento.tap("Dano")
    assert board(table.gm) == ["Cofre 1/6"]
    assert hero(table.gm, 1)["pa"]["now"] == 1


def test_a_player_sees_what_waits_for_a_friend_and_cannot_place_it(table):
    iara, bento = table.join("Iara"), table.join("Bento")
    bento.roll("outline: ação DES risco alto", 4)
    mesa = iara.open("outline.mesa")
    assert "Consequência 3 para Bento" in words(mesa)
    assert commands(mesa) == set()
    for label in ("Dano", "Cofre"):
        with pytest.raises(Refused, match="com o mestre"):
            iara.use(bento.find(label, under="Consequência 3"))


def test_a_player_reads_a_friends_sheet_and_the_switches_with_no_control(table):
    iara = table.join("Iara")
    iara.open("outline.ficha")
    iara.tap("Bento")
    assert "Deve ao barão" in words(iara.sheet)
    assert labels(iara.sheet) == set()
    assert commands(iara.open("decisoes.mesa")) == set()
    assert words(iara.sheet).count(": ") >= 10
    assert labels(iara.open("outline.cenas")) == set()


def test_a_friend_helps_only_from_their_own_sheet(table):
    iara, bento = table.join("Iara"), table.join("Bento")
    iara.roll("outline: ação")
    assert not labels(iara.form) & {"Bento", "Como Bento"}
    with pytest.raises(Refused, match="não é seu"):
        iara.roll({"text": "outline: ação DES risco alto ajuda 1", "helpers": [2]})
    bento.tap("Ajudei")
    assert hero(iara, 1)["bravura"] == 5


def test_a_consequence_from_the_gm_calls_its_owner_who_resists(table):
    iara, bento = table.join("Iara"), table.join("Bento")
    table.gm.tap("Consequência 3")
    assert (calls(iara), calls(bento), calls(table.gm)) == (["Consequência 3 para Iara"], [], [])
    answer_call(iara)
    iara.tap("Resistir")
    iara.tap("DES 2", 6, 6)
    assert waiting(table.gm) == []
    assert calls(iara) == []


def ask_iara(table):
    table.gm.open("outline.mesa")
    table.gm.tap("Pedir uma rolagem a Iara")
    table.gm.tap("alto")
    table.gm.tap("Pedir a Iara")


def test_a_requested_roll_keeps_its_risk_takes_two_taps_and_is_rolled_once(table):
    iara, bento = table.join("Iara"), table.join("Bento")
    ask_iara(table)
    assert calls(iara) == ["O mestre pede: Iara · Ação · risco alto"]
    assert calls(bento) == calls(table.gm) == []
    answer_call(iara)
    rolling = iara.find("DES 2")
    iara.tap("DES 2", 1, 2)
    assert waiting(table.gm) == [("Iara", 0, 3)]
    assert calls(iara) == table.gm.state["requests"] == []
    with pytest.raises(Refused, match="já foi rolado ou retirado"):
        iara.use(rolling)


def test_a_request_outlives_other_rolls_until_the_gm_withdraws_it(table):
    iara = table.join("Iara")
    ask_iara(table)
    iara.roll("outline: ação DES risco baixo", 6, 6)
    assert "Retirar" not in labels(iara.open("outline.mesa"))
    assert len(calls(iara)) == 1
    table.gm.tap("Retirar")
    assert calls(iara) == []
    assert table.gm.history[-1] == "Pedido retirado: Iara · Ação · risco alto"


def test_away_from_a_live_table_nobody_is_asked_for_a_roll(table):
    table.join("Iara")
    table.gm.seat["is_live"] = False
    assert "Pedir" not in words(table.gm.open("outline.mesa"))
    table.gm.roll("outline: ação")
    assert "Pedir" not in words(table.gm.form)


def test_hiding_a_public_clock_warns_that_the_others_have_seen_it(table):
    iara = table.join("Iara")
    edit_clock(table.gm, "Cofre")
    assert "já viram este relógio" in words(table.gm.sheet)
    table.gm.tap("Tornar secreto")
    assert "já o viram" in table.gm.private_history[-1]
    assert "Cofre" not in str([iara.save, iara.views])
