"""What format 1 had pending or paused goes on. The release of that format made these saves.

In each, Ana faces a Zumbi.
"""

import json
from copy import deepcopy

import pytest

from rollerlib import Refused
from tests.support.campaign import words
from tests.support.checkout import ROOT
from tests.support.sw import SwPhone

SAVES = json.loads((ROOT / "tests/data/sw/format-1-saves.json").read_bytes())


def test_what_is_the_devices_moves_to_the_seat():
    save = deepcopy(SAVES["announced"])
    save["campaign"]["sw"] |= {"active": 2, "protecao": 7, "manoeuvres": ['"Rasteira" (ce 2)']}
    phone = SwPhone(save)
    assert phone.seat["sw"].items() >= {"active": 2, "protecao": 7, "resistencia": 8}.items()
    assert phone.state["sw"]["house_manobras"] == ['"Rasteira" (ce 2)']


@pytest.mark.parametrize(
    ("save", "waiting"),
    [
        ("next_attack", [("next_attack", "Ana")]),
        ("announced", [("damage_taken", "Ana"), ("aparar", "Ana")]),
        ("opportunity", [("opportunity", "Zumbi")]),
        ("interrupted", [("interrupted", "Ana")]),
        ("choice", [("choice", "Zumbi")]),
    ],
)
def test_each_follow_up_keeps_its_actor_and_gets_its_kind(save, waiting):
    phone = SwPhone(SAVES[save])
    found = [(each["kind"], each["actor"]) for each in phone.state["sw"]["follow_ups"]]
    assert found == [(kind, phone[name]["id"]) for kind, name in waiting]


def test_a_hit_is_its_attackers_and_the_next_attack_comes_after_it():
    phone = SwPhone(SAVES["next_attack"])
    assert not phone.find("Ana: 2º golpe de 2")
    phone.tap("Aplicar", under="Resultado de Ana")
    phone.tap("Ana: 2º golpe de 2")
    phone.finish(2)
    assert (phone.status("Zumbi"), phone.state["sw"]["follow_ups"]) == ("Atordoado", [])


def test_damage_from_another_phone_is_its_targets():
    phone = SwPhone(SAVES["damage_taken"])
    phone.tap("Aplicar", under="Resultado de Ana")
    assert phone.status("Ana") == "Corpo 1/3 · Atordoado"


def test_a_miss_can_still_be_overruled():
    phone = SwPhone(SAVES["opportunity"])
    phone.tap("Atordoa Zumbi")
    phone.tap("Aplicar")
    assert phone.status("Zumbi") == "Atordoado"


@pytest.mark.parametrize("save", ["next_attack", "choice", "interrupted"])
def test_a_save_opens_though_the_target_of_something_pending_had_left(save):
    save = deepcopy(SAVES[save])
    sw = save["campaign"]["sw"]
    gone = sw["offers"][0]["target"] or sw["offers"][0]["effect"]["target"]
    sw["creatures"] = [each for each in sw["creatures"] if each["id"] != gone]
    assert "Aplicar" not in words(SwPhone(save).open("sw.mesa"))


@pytest.mark.parametrize("field", ["effects", "offers", "creatures", "active"])
@pytest.mark.parametrize("damaged", [None, "x", [7], [{}], [{"target": [], "effect": 3}]])
def test_a_damaged_part_is_refused_as_damaged(field, damaged):
    save = deepcopy(SAVES["next_attack"])
    save["campaign"]["sw"][field] = damaged
    with pytest.raises(Refused, match="danificada"):
        SwPhone(save)


def test_a_numbered_foe_still_knows_its_template():
    phone = SwPhone.importing((ROOT / "tests/data/campaigns/format-1-sw.json").read_bytes())
    phone.open(f"sw.editar:{phone['Zumbi 2']['id']}")
    phone.tap("Guardar como modelo")
    assert phone.history[-1] == "Modelo guardado: Zumbi"


@pytest.mark.parametrize(
    ("save", "faces", "began_with", "today"),
    [
        # The 8 that was given is a d8's top face, so that die rolls again.
        ("mounted_damage", [3, 2], [8, 8], [10, 8]),
        ("hindered_damage", [2], [8, 8], [6, 8]),
        ("light_damage", [2], [8, 4], [6, 4]),
    ],
)
def test_a_paused_damage_roll_keeps_the_dice_that_it_began_with(save, faces, began_with, today):
    phone = SwPhone(SAVES[save])
    assert phone.find("Recomeçar a rolagem")
    sheet = phone["Ana"]
    phone.answer(*faces)
    assert (phone.dice(), phone["Ana"]) == (began_with, sheet)
    phone.play("dano", 2, 2)
    assert phone.dice() == today
