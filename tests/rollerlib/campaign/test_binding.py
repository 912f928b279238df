"""A request binds its roll once, and builds widgets only for a form that it returns."""

from dataclasses import replace

import pytest

from rollerlib.games import GAMES
from tests.support.sw import SwPhone, ana, foe

TEXT = "sw: ataque estouro 1"


@pytest.fixture
def calls(monkeypatch):
    """Records the text of each roll that SW binds, and of each that it builds controls for."""
    calls = {"bind": [], "controls": []}
    sw = GAMES.of_rule("sw.ataque")

    def bind(state, roll, draft):
        calls["bind"].append(draft.text)
        return sw.bind(state, roll, draft)

    def form_controls(state, bound):
        calls["controls"].append(bound.draft.text)
        return sw.form_controls(state, bound)

    watched = replace(sw, bind=bind, form_controls=form_controls)
    monkeypatch.setitem(vars(GAMES)["_by_id"], "sw", watched)
    return calls


def counts(calls):
    return calls["bind"].count(TEXT), calls["controls"].count(TEXT)


@pytest.mark.parametrize(
    ("op", "more", "expected"),
    [
        ("odds", {}, (1, 0)),
        ("form", {}, (1, 1)),
        ("start", {"physical": True}, (1, 0)),
        # The result shows the form of the next roll, which is bound to the sheets as they now are.
        ("start", {}, (2, 1)),
    ],
    ids=["odds", "form", "a roll that pauses", "a roll that ends"],
)
def test_a_request_binds_its_roll_once(calls, op, more, expected):
    phone = SwPhone.of(ana(), foe())
    phone.ask(op, text=TEXT, actor=phone["Ana"]["id"], **more)
    assert counts(calls) == expected


def test_each_face_of_a_paused_roll_binds_it_once(calls):
    phone = SwPhone.of(ana(), foe())
    phone.roll({"text": TEXT, "actor": phone["Ana"]["id"]}, physical=True)
    calls["bind"].clear()
    # A 7 hits, and the roll then waits for its damage.
    phone.answer(7)
    assert phone.views["paused"]
    assert counts(calls) == (1, 0)
