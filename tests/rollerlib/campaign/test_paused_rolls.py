"""Each character's paused roll waits under their name, and an answer names its roll."""

import pytest

from rollerlib import Refused
from rollerlib.campaign.state import MAX_PAUSED
from tests.support.campaign import Phone, controls, words
from tests.support.outline import playing, sheet


def face_button(phone, face):
    return next(each for each in controls(phone.views["paused"]["ask"]) if each.label == str(face))


def start_for(phone, actor, *faces):
    """Start an ação of two dice, on physical dice."""
    phone.roll({"text": "outline: ação DES risco baixo", "actor": actor}, *faces, physical=True)


@pytest.fixture
def phone():
    return playing(sheet("Iara", destreza=2), sheet("Bento", destreza=2))


def test_two_rolls_wait_by_name_and_each_finishes_with_its_own_faces(phone):
    start_for(phone, 1, 6)
    start_for(phone, 2, 1)
    mesa = words(phone.open("outline.mesa"))
    assert "Rolagem em pausa · Iara" in mesa
    assert "Rolagem em pausa · Bento" in mesa
    hers = next(
        each for each in controls(phone.sheet) if "Continuar: Iara" in each.action.get("name", "")
    )
    phone.use(hers)
    phone.answer(6)
    assert (phone.last["title"][:4], phone.last["outcome"]) == ("Iara", "critico")
    assert [(roll["draft"]["actor"], roll["tape"]) for roll in phone.state["paused"]] == [(2, [1])]


def test_a_face_from_an_older_view_goes_to_the_roll_that_asked_for_it(phone):
    start_for(phone, 1, 6)
    hers = face_button(phone, 6)
    start_for(phone, 2, 1)
    phone.use(hers)
    assert (phone.last["title"][:4], phone.last["outcome"]) == ("Iara", "critico")


def test_of_two_answers_to_one_die_the_first_wins():
    phone = Phone()
    phone.roll("3d6", physical=True)
    first, second = face_button(phone, 2), face_button(phone, 5)
    phone.use(first)
    with pytest.raises(Refused, match="já seguiu adiante"):
        phone.use(second)
    assert phone.state["paused"][0]["tape"] == [2]


def test_an_answer_or_a_cancel_never_reaches_a_later_roll():
    phone = Phone()
    phone.roll("2d6", physical=True)
    stale = [face_button(phone, 2), phone.find("Cancelar")]
    phone.roll("2d6", physical=True)
    for control in stale:
        with pytest.raises(Refused, match="já terminou ou foi cancelada"):
            phone.use(control)
    assert phone.state["paused"][0]["tape"] == []


def test_a_roll_that_is_given_up_leaves_its_faces_in_the_history(phone):
    start_for(phone, 1, 4)
    phone.tap("Cancelar")
    assert phone.history[-1].startswith("Rolagem abandonada: Iara")
    assert phone.history[-1].endswith("[4]")


def test_past_the_limit_the_oldest_roll_ends_with_a_line(phone):
    start_for(phone, 1, 4)
    for _ in range(MAX_PAUSED):
        start_for(phone, 2)
    assert {roll["draft"]["actor"] for roll in phone.state["paused"]} == {2}
    assert phone.history[-1].startswith("Rolagem abandonada: Iara")


def test_a_roll_keeps_the_switches_that_it_began_with_and_offers_a_restart():
    """By S1, a tie with the CD passes by default, and fails with the switch at "falha"."""
    phone = Phone()
    phone.roll("sw: teste d8 cd 4", physical=True)
    phone.send({"do": "campaign.set_switch", "ruling": "S1", "key": "falha"})
    assert "segue com os números do começo" in words(phone.views["paused"]["notice"])

    restarted = Phone(phone.save)
    restarted.tap("Recomeçar a rolagem")
    restarted.answer(4)
    phone.answer(4)
    assert (phone.last["outcome"], restarted.last["outcome"]) == ("sucesso", "falha")
    assert phone.state["starts"] == restarted.state["starts"] == []


def test_a_saved_roll_whose_faces_no_longer_fit_shows_them_and_can_start_again():
    paused = {"draft": {"text": "sw: teste d8 cd 4"}, "tape": [10], "physical": True}
    phone = Phone({"app": "regras-vivas", "format": 1, "campaign": {"paused": paused}})
    assert phone.views["paused"]["prompt"] == "sw: teste d8 cd 4 · [10]"
    assert "foi corrigida" in words(phone.views["paused"]["notice"])
    phone.tap("Recomeçar a rolagem")
    phone.answer(5)
    assert phone.last["outcome"] == "sucesso"


@pytest.mark.parametrize(
    ("text", "faces", "shown"),
    [("4dF+1", ["−", "", "+"], "[−, 0, +]"), ("d6+2dF", [3, "+"], "[3, +]")],
)
def test_a_fate_roll_that_is_given_up_leaves_the_marks_of_its_dice(text, faces, shown):
    phone = Phone()
    phone.roll(text, physical=True)
    for face in faces:
        phone.answer(face)
    phone.tap("Cancelar")
    assert phone.history[-1] == f"Rolagem abandonada: {text} · {shown}"
