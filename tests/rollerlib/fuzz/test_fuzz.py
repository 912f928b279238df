"""Any text and any file get a result or a refusal, within a bound on work."""

import json
from contextlib import suppress
from random import Random

import pytest

from rollerlib import Refused, authoring
from rollerlib.api import handle_json
from rollerlib.authoring import PANEL_NAMES
from rollerlib.games import GAMES
from tests.rollerlib.fuzz.harness import fuzz
from tests.rollerlib.fuzz.saves import FIXTURES, any_file
from tests.rollerlib.fuzz.texts import REAL, any_text
from tests.rollerlib.rolling import advised
from tests.support.campaign import Json, Phone, controls
from tests.support.sw import SwPhone, foe
from tests.support.work import at_most

# For one request.
MAX_CALLS = 2_000_000
MAX_CHARACTERS = 3_000_000


def answer(**request: object) -> Json:
    with at_most(MAX_CALLS):
        text = handle_json(json.dumps(request))
    assert len(text) < MAX_CHARACTERS
    # The page's JSON.parse takes no NaN.
    reply = json.loads(text, parse_constant=pytest.fail)
    if refusal := reply.get("refusal"):
        assert list(reply) == ["refusal"]
        assert refusal["message"].endswith((".", "?"))
    return reply


class BoundedPhone(Phone):
    def ask(self, op: str, **request: object) -> Json:
        with at_most(MAX_CALLS):
            return super().ask(op, **request)


def chip_for(text: str) -> Json:
    """What the builder is told of a text."""
    try:
        with at_most(MAX_CALLS):
            return {"label": authoring.chip_label(text)}
    except Refused as refusal:
        message = refusal.message
    assert message.endswith((".", "?"))
    return {"refusal": message}


def a_text(dice: Random) -> str:
    text = any_text(dice)
    chip = chip_for(text)
    rolled, *others = replies = [
        answer(op=op, text=text, seed=1) for op in ("start", "form", "odds")
    ]
    for reply in replies:
        if place := reply.get("refusal", {}).get("place"):
            assert "".join(place) == text
    is_complete = "label" in chip and not GAMES.parse(text).missing()
    assert is_complete == ("save" in rolled)
    assert "refusal" in chip or "form" in others[0]
    for advice in advised(chip.get("refusal", "")):
        GAMES.parse(advice)

    # The same text where sheets fill it in.
    save = json.loads(dice.choice(FIXTURES))
    for op in ("start", "odds"):
        answer(op=op, text=text, save=save, seed=1)
    return "rolled" if "save" in rolled else "refused" if "refusal" in chip else "unfinished"


def a_file(dice: Random) -> str:
    try:
        phone = BoundedPhone.importing(any_file(dice))
    except Refused as refusal:
        return "refused" if refusal.message.endswith(".") else pytest.fail(refusal.message)

    outline_state, sw_state = phone.state["outline"], phone.state["sw"]
    things = [*outline_state["heroes"], *outline_state["clocks"], *sw_state["creatures"]]
    ids = [0, *(thing["id"] for thing in dice.sample(things, min(len(things), 2)))]
    panels = [f"{name}:{each}" for name in PANEL_NAMES for each in ids]
    views = phone.ask("view", panels=panels)["views"]
    assert set(panels) <= views["panels"].keys()

    for _ in range(3):
        with suppress(Refused):
            if dice.random() < 0.3:
                phone.roll(dice.choice(REAL))
            else:
                shown = [views["last"], views["paused"], views["panels"]["sw.mesa"], views]
                offered = list(controls(dice.choice(shown))) or list(controls(views))
                phone.use(dice.choice(offered), typed=dice.choice(("2", 2)))
            for _ in range(2):
                if offered := list(controls(phone.sheet)):
                    ready = [each for each in offered if each.label in {"Rolar", "Aplicar"}]
                    phone.use(dice.choice(ready or offered), typed="2")
    phone.roll("d1+1")
    assert phone.last["outcome"] == "2"
    assert Phone.importing(phone.export()).save == phone.save
    return "played"


def test_any_text_is_rolled_or_refused() -> None:
    fuzz(a_text, 150, expected={"rolled", "refused"})


def test_any_file_is_refused_or_can_be_played() -> None:
    fuzz(a_file, 60, expected={"played", "refused"})


@pytest.mark.parametrize("op", ["example", "form", "odds", "start"])
def test_a_whole_book_pasted_in_the_box_is_refused_by_its_length(op: str) -> None:
    assert "500" in answer(op=op, text="d6+" * 50_000)["refusal"]["message"]


def test_a_whole_book_pasted_in_a_chip_is_refused_by_its_length() -> None:
    assert "500" in chip_for("d6+" * 50_000)["refusal"]


@pytest.mark.parametrize(
    ("name", "item", "most"),
    [
        ("results", {"id": 0, "owner": 199, "effects": [{"target": 200, "wounds": 1}]}, 200),
        ("follow_ups", {"id": 0, "kind": "opportunity", "label": "Atacar", "actor": 200}, 1000),
        ("grapples", {"attacker": 199, "defender": 200}, 200),
    ],
)
def test_no_list_that_a_fight_draws_can_be_endless(name: str, item: Json, most: int) -> None:
    save = SwPhone.of(*(foe(f"Zumbi {at}") for at in range(200))).save
    items = [{**item, "id": 10_000 + at} if "id" in item else item for at in range(most)]
    save["campaign"]["sw"][name] = items
    assert "views" in answer(op="view", save=save)
    save["campaign"]["sw"][name].append(item)
    assert f"{name}” deveria ser uma lista" in answer(op="view", save=save)["refusal"]["message"]
