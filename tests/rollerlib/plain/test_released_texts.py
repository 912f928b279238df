"""The first release read some plain dice in another way. What it saved or shared still opens.

Its "d66" had 66 sides, and the 2 of "2d6 // 2" was a comment.
"""

import json

import pytest

from rollerlib.plain.released import with_released_meaning
from tests.support.campaign import Phone
from tests.support.checkout import ROOT
from tests.support.sharing import forge, look

TEXT = "rolar: 2d6 // 2"
# Version 0.1.0 wrote these. Every d66 in them came up 40, which two d6 cannot give.
D66 = json.loads((ROOT / "tests/data/released-d66.json").read_text("utf-8"))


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


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("2D66!kh1 + d 66 // d66", "2D066!kh1 + d 066 // d66"),
        ("rolar: d66 // 2", "rolar: d066 // nº 2"),
        ("66d6+d660+99d6dl66+66", "66d6+d660+99d6dl66+66"),
        ("sw: teste d8 cd 66", "sw: teste d8 cd 66"),
    ],
)
def test_only_a_die_of_66_sides_is_rewritten(old, new):
    assert with_released_meaning(old) == new


@pytest.mark.parametrize(("save", "detail"), [("last", ""), ("table", "Ursos")])
def test_a_last_d66_keeps_its_face_and_rolls_again_with_66_sides(save, detail):
    phone = Phone(D66[save])
    last = phone.ask("view")["views"]["last"]
    assert (last["outcome"], last["detail"]) == ("40", detail)
    phone.roll(last["form"]["ready"], 59)
    assert (phone.last["outcome"], phone.last["detail"]) == ("59", detail)


def test_a_paused_d66_goes_on_with_66_sides():
    phone = Phone(D66["paused"])
    phone.answer(59)
    assert phone.last["outcome"] == "99"


@pytest.mark.parametrize(("link", "detail"), [("link", ""), ("table_link", "Ursos")])
def test_a_shared_d66_keeps_its_face_and_its_sides(link, detail):
    phone = Phone()
    preview = phone.ask("receive", text=D66[link])["preview"]
    assert (preview["result"]["verdict"], preview["result"]["detail"]) == ("40", detail)
    phone.roll(preview["choices"][0]["roll"], 59)
    assert phone.last["outcome"] == "59"


def test_a_stored_first_tap_of_a_d66_keeps_its_face():
    reply = Phone().ask("start", text="rolar: d66", faces=[[66, 40]], from_format_1=True)
    assert reply["views"]["last"]["outcome"] == "40"
