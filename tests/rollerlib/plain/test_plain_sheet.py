"""Plain dice in the roll sheet: the form's steppers, and physical dice."""

import pytest

from rollerlib.core.form import Stepper
from rollerlib.games import GAMES
from tests.support.campaign import Phone


@pytest.mark.parametrize(
    ("text", "steppers"),
    [
        ("4dF", {"Dados": ("3dF", "5dF"), "Modificador": ("4dF-1", "4dF+1")}),
        ("500d66", {"Dados": ("499d66", None), "Modificador": ("500d66-1", "500d66+1")}),
        (
            "d6ro6",
            {
                "Dados": (None, "2d6ro6"),
                "Lados": (None, "1d8ro6"),
                "Modificador": ("1d6ro6-1", "1d6ro6+1"),
            },
        ),
        (
            "9d6>>6",
            {
                "Dados": ("8d6>>6", "10d6>>6"),
                "Lados": (None, "9d8>>6"),
                "Conta": ("9d6>>5", None),
                "Modificador": ("9d6>>6-1", "9d6>>6+1"),
            },
        ),
    ],
)
def test_the_steppers_lead_only_to_rolls_that_make_sense(text, steppers):
    def dice(text):
        return text and text.removeprefix("rolar: ").removesuffix(" // tiro")

    controls = GAMES.parse(f"{text} tiro").form().controls
    found = {
        each.label: (dice(each.less), dice(each.more))
        for each in controls
        if isinstance(each, Stepper)
    }
    assert found == steppers


def asked(phone):
    paused = phone.ask("view")["views"]["paused"]
    return paused["prompt"], [action["label"] for action in paused["ask"]["actions"]]


def test_a_d66_asks_for_two_d6():
    phone = Phone()
    phone.roll("d66", physical=True)
    assert asked(phone) == ("Dado 1: dezena · d6", list("123456"))
    phone.answer(3)
    assert asked(phone)[0] == "Dado 2: unidade · d6"
    phone.answer(5)
    assert phone.last["outcome"] == "35"


def test_a_fate_die_is_entered_by_its_mark():
    phone = Phone()
    phone.roll("2dF+2", physical=True)
    assert asked(phone) == ("Dado 1: dF", ["−", "", "+"])
    phone.answer("−", "")
    assert phone.last["summary"] == "2dF+2 · [−, 0] · +1"


def test_a_die_that_rolls_again_says_why():
    phone = Phone()
    phone.roll("2d6ro1", physical=True)
    phone.answer(1)
    phone.answer(4)
    assert asked(phone)[0] == "Saiu 1. Role de novo: d6"
    phone.answer(1)
    dice = phone.last["steps"][0]["dice"]
    assert [(die["faces"], die["role"]) for die in dice] == [([1], "dropped"), ([4], ""), ([1], "")]
