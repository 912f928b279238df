"""A clock in a page."""

import json

from tests.support.pages import read


def test_a_clock_is_drawn_with_its_segments():
    page = read("`Relogio: 1/6 Alarme *alto*`")
    paths = [attrs.get("class") for tag, attrs in page.found if tag == "path"]
    assert paths == ["rv-filled", None, None, None, None, None]
    assert page.text == "Alarme *alto*"


def test_an_option_names_the_clocks_purpose():
    page = read("`relógio: 3/8 Barão // Facção // contra Fuga`")
    (clock,) = (attrs for tag, attrs in page.found if tag == "rv-clock")
    assert (page.text, clock["data-colour"]) == ("Barão Facção", "plum")
    assert json.loads(clock["data-send"])["clock"]["purpose"] == "faccao"
