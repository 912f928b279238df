"""Whatever was waiting in a save of format 1 still waits, for the right character."""

import json

import pytest

from rollerlib import Refused
from tests.support.campaign import Phone
from tests.support.checkout import ROOT
from tests.support.outline import board, dock, hero, pending, sheet, waiting
from tests.support.sharing import released_campaign

pytestmark = pytest.mark.usefixtures("random_ids")

# The first release wrote these.
SAVES = json.loads((ROOT / "tests/data/outline/format-1-saves.json").read_bytes())


def opening(outline):
    return Phone({"app": "regras-vivas", "format": 1, "campaign": {"outline": outline}})


def test_what_one_device_was_doing_moves_to_its_seat():
    seat = released_campaign("outline").seat["outline"]
    assert (seat["active"], seat["risco"], seat["creation"]["scores"]) == (3, "alto", [2, 1, 0])


def test_a_result_stays_with_its_character_and_an_avanco_with_the_active_one():
    phone = Phone(SAVES["a partial and an avanço"])
    assert waiting(phone) == [("Iara", 1, 3)]
    assert phone.last["next"]
    phone.tap("Anotar na ficha de Bento")
    phone.tap("Dano", under="Consequência 3 para Iara")
    assert [hero(phone, at)["pa"] for at in (0, 1)] == [
        {"now": 1, "full": 4},
        {"now": 5, "full": 5},
    ]


def test_the_result_of_a_deleted_character_is_nobodys():
    assert waiting(Phone(SAVES["a deleted owner"])) == [("", 0, 3)]


def test_a_paused_avanco_stays_with_the_character_who_was_active():
    phone = Phone(SAVES["a paused avanço"])
    phone.tap("Bento", under="Quem rola")
    phone.answer(4, 1, 1, 1, 1)
    assert phone.find("Anotar na ficha de Iara")


def test_a_paused_resistance_still_lowers_its_consequence():
    phone = Phone(SAVES["a paused resistance"])
    phone.answer(6)
    assert (waiting(phone), dock(phone)) == ([("Iara", 0, 1)], "Iara · PA 4/4 · Bravura 5")


@pytest.mark.parametrize(
    ("label", "under", "standings"),
    [
        ("Cerco", "Consequência 3", ["Empate: o mestre decide"] * 2),
        ("+", "Cerco", ["Venceu a corrida", "Perdeu a corrida"]),
    ],
)
def test_a_race_keeps_its_order(label, under, standings):
    phone = Phone(SAVES["half a race"])
    assert pending(phone) == (0, 3)
    phone.tap(label, under=under)
    assert board(phone) == [f"Fuga 4/4 {standings[0]}", f"Cerco 4/4 {standings[1]}"]


def test_a_result_with_nothing_left_is_not_kept():
    assert waiting(opening({"pending": {"moment": 4, "roll": 4}, "gain": None})) == []


@pytest.mark.parametrize(
    "outline",
    [
        [],
        {"heroes": 3},
        {"heroes": [3], "active": []},
        {"pending": "x"},
        {"pending": {"efeito": "x"}},
        {"pending": {"efeito": 1, "sorte": 1}},
        {"gain": 3},
    ],
    ids=json.dumps,
)
def test_a_damaged_part_is_refused_as_damaged(outline):
    with pytest.raises(Refused, match="danificada"):
        opening(outline)


def first_format(hero_id):
    """Iara is active, and one of the two has a consequence of 3."""
    heroes = [{"id": 1, **sheet("Iara")}, {"id": 2, **sheet("Bento")}]
    outline = {"heroes": heroes, "active": 1, "pending": {"hero": hero_id, "consequencia": 3}}
    return {"app": "regras-vivas", "format": 1, "campaign": {"next_id": 9, "outline": outline}}


def test_a_button_of_one_old_save_never_acts_on_the_result_of_the_save_before_it():
    his = Phone(first_format(2)).find("Dano")
    with pytest.raises(Refused, match="já foi resolvida"):
        Phone(first_format(1)).use(his)
    reopened = Phone(first_format(2))
    reopened.use(his)
    assert reopened.state["outline"]["heroes"][1]["pa"]["now"] == 1


def test_a_first_tap_that_the_first_release_left_is_still_the_active_characters():
    """Two 6s are a critical resistance, which takes 3 off the consequence."""
    request = {"text": "outline: resistência 3", "faces": [[6, 6], [6, 6], [6, 1]]}
    save = Phone(first_format(1)).ask("start", **request, from_format_1=True)["save"]
    assert save["campaign"]["outline"]["pending"] == []
