"""A command that cannot be carried out leaves the campaign as it was."""

import pytest

from rollerlib import Refused
from rollerlib.api import handle
from rollerlib.core.codec import MAX_ID
from tests.support.campaign import Phone
from tests.support.outline import add_clock


def test_a_change_that_could_not_be_opened_again_is_refused():
    phone = Phone()
    new_clock = {**phone.find("4 segmentos", under="Mesa").action["send"], "value": "Alarme"}
    with pytest.raises(Refused, match="passaria de um limite"):
        phone.ask("apply", command=new_clock, first_id=MAX_ID + 1)


def test_an_undo_never_leads_to_an_id_being_handed_out_again():
    phone = Phone()
    phone.counts_ids = False
    empty, ids = phone.save, set()
    for _ in range(50):
        phone.save = empty
        add_clock(phone, "Alarme", 4)
        ids.add(phone.state["outline"]["clocks"][0]["id"])
    assert len(ids) == 50


def test_without_a_seed_two_devices_make_different_ids():
    ids = {handle({"op": "start", "text": "d6"})["views"]["last"]["id"] for _ in range(50)}
    assert len(ids) == 50


def test_a_command_that_runs_again_gets_the_same_faces_and_ids():
    first = handle({"op": "start", "text": "10d20"})
    request = {"op": "start", "text": "10d20", "faces": first["faces"]}
    assert handle({**request, "first_id": first["first_id"]})["save"] == first["save"]


def test_a_face_that_no_longer_fits_is_never_swapped_for_a_fresh_one():
    refusal = handle({"op": "start", "text": "d8", "faces": [[6, 1]]})["refusal"]
    assert "saiu um d6, e agora a rolagem pede um d8" in refusal["message"]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ({"do": "outline.explode_clock"}, "outra versão do site"),
        ({"do": "campaign.rename", "value": "a" * 101}, "um texto de até 100 caracteres"),
    ],
)
def test_a_bad_command_is_refused_without_setting_the_save_aside(command, cause):
    refusal = handle({"op": "apply", "command": command})["refusal"]
    assert cause in refusal["message"]
    assert not refusal["unreadable"]
