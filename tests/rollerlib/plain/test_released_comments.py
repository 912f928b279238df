"""The first release read the 2 of "2d6 // 2" as a comment. What it saved or shared still opens."""

from tests.support.campaign import Phone
from tests.support.sharing import forge, look

TEXT = "rolar: 2d6 // 2"


def format_1(tape, **more):
    paused = {"draft": {"text": TEXT}, "tape": tape, "physical": True}
    return {"app": "regras-vivas", "format": 1, "campaign": {"paused": paused}, **more}


def test_a_paused_roll_goes_on_undivided_and_can_be_rolled_again():
    phone = Phone(format_1([4]))
    phone.answer(3)
    assert (phone.last["title"], phone.last["outcome"]) == ("nº 2", "7")
    assert phone.last["form"]["ready"]


def test_a_link_shows_its_undivided_total():
    preview = look(Phone(), forge(format_1([4, 3], share="roll")))
    assert preview["result"]["verdict"] == "7"


def test_a_stored_first_tap_is_played():
    reply = Phone().ask("start", text=TEXT, faces=[[6, 4], [6, 3]], from_format_1=True)
    assert reply["views"]["last"]["outcome"] == "7"
