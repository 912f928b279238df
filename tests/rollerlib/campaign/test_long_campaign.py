"""A tap in a long campaign draws only what is on show, and nothing that it reuses is stale."""

import pytest

from rollerlib import Refused
from tests.support.campaign import Json, Phone, controls
from tests.support.long_campaign import of_size, usual


@pytest.fixture
def phone() -> Phone:
    return of_size(creatures=70, clocks=70)


def mark(phone: Phone, **request: object) -> Json:
    """The reply to a mark on "Relógio 0", which is at 7 of 8."""
    plus = next(
        each for each in controls(phone.views["panels"]["outline.mesa"]) if each.label == "+"
    )
    return phone.ask("apply", command=plus.action["send"], panels=["outline.mesa"], **request)


def test_a_tap_gives_the_panel_on_show_as_a_whole_drawing_has_it(phone: Phone) -> None:
    partial, whole = mark(phone, on_show="panels"), mark(phone)
    assert partial["save"] == whole["save"]
    assert (partial["views"]["is_partial"], whole["views"]["is_partial"]) == (True, False)
    assert partial["views"]["panels"] == {"outline.mesa": whole["views"]["panels"]["outline.mesa"]}
    assert partial["views"]["last"] == {**whole["views"]["last"], "form": None, "next": []}
    assert mark(phone, on_show="panels_and_roll")["views"]["last"] == whole["views"]["last"]


def test_a_new_result_comes_with_its_form(phone: Phone) -> None:
    reply = phone.ask("start", text="outline: ação 2 risco médio", on_show="panels")
    assert reply["views"]["last"]["form"]


def test_a_usual_campaign_is_always_drawn_whole() -> None:
    views = mark(usual(), on_show="panels")["views"]
    assert not views["is_partial"]
    assert {"sw.mesa", "sw.ficha", "outline.ficha"} <= views["panels"].keys()


def test_an_unchanged_clock_is_drawn_anew_when_the_one_before_it_fills(phone: Phone) -> None:
    first, second, *_ = phone.state["outline"]["clocks"]
    second["after"] = first["id"]
    phone.redraw()
    assert "Depois de Relógio 0" in str(phone.views["panels"]["outline.mesa"])
    assert "Depois de Relógio 0" not in str(mark(phone)["views"]["panels"]["outline.mesa"])


def test_a_long_list_is_saved_without_its_defaults(phone: Phone) -> None:
    assert phone.state["outline"]["clocks"][0].keys() == {"id", "name", "size", "filled"}


def test_true_is_refused_in_a_record_that_was_just_read_with_a_one(phone: Phone) -> None:
    clock = phone.state["outline"]["clocks"][6]
    assert clock["filled"] == 1
    clock["filled"] = True
    with pytest.raises(Refused, match="número inteiro"):
        phone.redraw()
