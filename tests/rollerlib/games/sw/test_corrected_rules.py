"""What the release of format 1 saved or shared under a rule that has since been corrected.

That release made these saves and links. Ana faces a Zumbi, or Bento where somebody holds her.
"""

import json

import pytest

from tests.support.campaign import words
from tests.support.checkout import ROOT
from tests.support.sharing import look
from tests.support.sw import SwPhone

RELEASED = json.loads((ROOT / "tests/data/sw/format-1-corrected-rules.json").read_bytes())


def opened(save: str) -> SwPhone:
    return SwPhone(RELEASED["saves"][save])


@pytest.mark.parametrize(
    "save",
    ["selvagem_after_spirit", "toque_after_attack", "nao_letal_after_damage_die", "held_attacker"],
)
def test_a_paused_roll_that_no_longer_fits_says_so_and_has_cost_nothing(save):
    phone = opened(save)
    assert "foi corrigida" in words(phone.views["paused"])
    before = phone["Ana"]
    phone.tap("Cancelar")
    assert (phone.views["paused"], phone["Ana"]) == (None, before)


def test_a_paused_charge_goes_on_with_todays_damage():
    phone = opened("charge_after_attack")
    phone.answer(5, 3)
    assert (phone.dice()[1:], phone.last["verdict"]) == ([12, 6], "Atordoado")


def test_the_second_wild_attack_leads_to_the_third():
    phone = opened("selvagem_next_attack")
    phone.tap("Ana: 2º golpe de 2")
    phone.finish(2)
    assert phone.find("Ana: 3º ataque de 3")


def test_a_second_opportunity_attack_is_refused_with_the_rule():
    phone = opened("opportunity_next_attack")
    phone.tap("Aplicar")
    phone.tap("Ana: 2º golpe de 2")
    assert "Um ataque de oportunidade é um só" in phone.form["refusal"]


def test_a_prisoner_breaks_free_though_the_save_does_not_say_who_tied_her():
    phone = opened("prisoner")
    phone.play("luta soltar contra d8", 5, 3)
    assert phone.status("Ana") == ""


def test_an_aparar_that_was_offered_after_the_verdict_still_cancels_the_hit():
    """Ana's d8 beats the 7 with 8 + 2."""
    phone = opened("aparar_offered")
    phone.tap("Aparar")
    phone.finish(8, 2)
    assert (phone.last["verdict"], phone.state["sw"]["follow_ups"]) == ("Aparou", [])


def test_a_fight_in_mid_round_gives_nobody_a_second_turn():
    phone = opened("mid_round")
    turns = [phone.acting()]
    for _ in range(2):
        phone.on_mesa("Próximo turno")
        turns.append(phone.acting())
    assert turns == [["Bento"], ["Z1", "Z2"], ["Ana"]]
    assert phone.state["sw"]["fight"]["round"] == 2


@pytest.mark.parametrize("link", ["shield", "selvagem", "opportunity"])
def test_a_link_whose_faces_no_longer_fit_says_that_the_rule_was_corrected(link):
    assert "foi corrigida" in words(look(SwPhone(), RELEASED["links"][link]))


@pytest.mark.parametrize("link", ["toque", "nao_letal"])
def test_a_link_keeps_its_own_dice_and_its_verdict(link):
    assert look(SwPhone(), RELEASED["links"][link])["result"]["verdict"] == "Atordoado"


def test_a_face_of_the_vontade_never_becomes_the_attacks():
    text = "sw: ataque oportunidade com selvagem 2"
    old = {
        "game": "sw",
        "next_id": 9,
        "sw": {"creatures": [{"id": 1, "name": "Ana"}], "active": 1},
        "paused": {"draft": {"text": text, "actor": 1}, "tape": [5], "physical": True},
    }
    phone = SwPhone({"app": "regras-vivas", "format": 1, "campaign": old})
    assert "foi corrigida" in words(phone.views["paused"])
    assert "[5]" in phone.views["paused"]["prompt"]
