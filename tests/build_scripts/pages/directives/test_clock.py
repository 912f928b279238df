"""A clock in a page."""

import json

import pytest

from build_scripts.common.errors import BuildError
from build_scripts.pages.book import compile_book
from build_scripts.pages.shared.settings import PageSettings
from tests.support.pages import Elements


def read(text, games=("outline", "sw")):
    book = compile_book({"a.md": text}, settings=PageSettings(games=games))
    return Elements(book.pages["a.md"].strip())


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


@pytest.mark.parametrize(
    ("games", "size", "commands"),
    [
        (("outline", "sw"), 8, ["outline.copy_page_clock"]),
        (("outline", "sw"), 12, []),
        (("sw",), 8, []),
        ((), 8, ["livre.add_clock"]),
        ((), 12, ["livre.add_clock"]),
    ],
)
def test_a_clock_of_any_size_is_drawn_and_goes_only_to_a_mesa_that_takes_it(games, size, commands):
    page = read(f"`relógio: 0/{size} Ritual`", games)
    assert [tag for tag, _ in page.found].count("path") == size
    assert [json.loads(send)["do"] for send in page.values("data-send")] == commands


@pytest.mark.parametrize("size", [1, 25])
def test_a_size_that_cannot_be_tapped_names_the_limits(size):
    with pytest.raises(BuildError, match=r"a.md:1: .*de 2 a 24 segmentos"):
        read(f"`relógio: 0/{size} Ritual`")
