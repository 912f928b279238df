"""What a clock counts decides where a result is offered first, and what the table is shown."""

import json

import pytest

from tests.support.campaign import Phone, controls, words
from tests.support.outline import (
    add_clock,
    add_secret_clock,
    board,
    edit_clock,
    faces,
    playing,
    sheet,
)
from tests.support.sharing import look, offer, take

rules = pytest.mark.rules


def one_of_each():
    phone = Phone()
    for name, kind in [("Cofre", "Progresso"), ("Alarme", "Perigo"), ("Barão", "Facção")]:
        add_clock(phone, name, 8, 0, kind)
    return phone


def offered(blocks, clocks=("Cofre", "Alarme", "Barão", "Apoio")):
    """For each part of a result, the clocks in sight and those under "Outro"."""

    def names(actions):
        return {each["label"] for each in actions if each["label"] in clocks}

    parts = (each for each in blocks if each["type"] == "destinations")
    return {part["title"]: (names(part["likely"]), names(part["others"])) for part in parts}


BY_PURPOSE = {
    "Efeito 1": ({"Cofre"}, {"Alarme", "Barão"}),
    "Consequência 2": ({"Alarme", "Barão"}, {"Cofre"}),
}


@rules("outline.efeito", "outline.consequencia")
def test_an_effect_is_offered_progress_and_a_consequence_dangers_and_factions():
    phone = one_of_each()
    phone.roll("outline: ação 1 risco médio", 4)
    assert offered(phone.last["next"]) == BY_PURPOSE
    phone.tap("Alarme", under="Efeito 1")
    phone.tap("Cofre", under="Consequência 2")
    assert board(phone) == ["Cofre 2/8", "Alarme 1/8", "Barão 0/8"]


def test_a_result_from_a_link_is_offered_the_same_clocks():
    player = playing(sheet())
    player.roll("outline: ação DES risco médio", 4)
    assert offered(look(one_of_each(), offer(player, "roll"))["targets"]) == BY_PURPOSE


@pytest.mark.parametrize(
    "kinds", [(), ("Oponente",), ("Progresso", "Cabo de guerra"), ("Perigo", "Sem tipo")]
)
def test_a_clock_with_no_purpose_and_a_tug_of_war_are_offered_for_both(kinds):
    phone = Phone()
    add_clock(phone, "Apoio", 8, 4, *kinds)
    phone.roll("outline: ação 1 risco médio", 4)
    assert list(offered(phone.last["next"]).values()) == [({"Apoio"}, set())] * 2


def test_a_shared_clock_keeps_its_purpose():
    receiver = take(Phone(), offer(one_of_each(), "clocks"))
    shown = faces(receiver.views["panels"]["outline.mesa"])
    assert [each["kind"] for each in shown] == ["Progresso", "Perigo", "Facção"]


def test_the_mesas_bar_keeps_to_four_buttons_and_loses_no_destination():
    phone = playing(sheet())
    phone.tap("Defensivo", typed="Escudo")
    for name, kind in [("Alarme", "Perigo"), ("Barão", "Facção")]:
        add_clock(phone, name, 8, 0, kind)
    phone.tap("Consequência 2")
    (bar,) = phone.views["panels"]["outline.mesa"]["blocks"][-1]["blocks"]
    assert [each["label"] for each in bar["likely"]] == ["Alarme", "Escudo", "Resistir", "Dano"]
    assert bar["others"][0]["label"] == "Barão"


@rules("outline.relogio.interligado")
@pytest.mark.parametrize(("label", "under"), [("+", "Invasão"), ("4", "Segmentos")])
def test_a_clock_that_fills_by_a_mark_or_by_shrinking_says_what_it_unlocks(label, under):
    phone = Phone()
    add_clock(phone, "Invasão", 6, 5)
    add_clock(phone, "Cofre", 6)
    edit_clock(phone, "Invasão")
    phone.tap("Cofre", under="Ao encher, libera")
    phone.tap(label, under=under)
    assert phone.history[-1].endswith(" · Completo · libera Cofre")
    assert faces(phone.views["panels"]["outline.mesa"])[0]["note"] == "Liberou Cofre"


def test_the_table_is_shown_no_secret_no_archived_clock_and_no_control():
    phone = playing(sheet())
    phone.write("Segredo", "É a herdeira")
    add_clock(phone, "Velho", 4, 0, "Arquivar")
    add_clock(phone, "Alarme", 4, 4)
    add_secret_clock(phone, "Traição", 4)
    edit_clock(phone, "Alarme")
    phone.tap("Traição", under="Ao encher, libera")
    assert "Liberou Traição" in words(phone.views["panels"]["outline.mesa"])
    phone.tap("Mostrar à mesa")
    assert [each["name"] for each in faces(phone.sheet)] == ["Alarme"]
    assert list(controls(phone.sheet)) == []
    sent = json.dumps(phone.sheet, ensure_ascii=False)
    assert [each for each in ("Traição", "herdeira", "Velho") if each in sent] == []
