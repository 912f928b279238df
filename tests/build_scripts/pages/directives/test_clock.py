"""A clock in a page."""

from tests.support.pages import read


def test_a_clock_is_drawn_with_its_segments():
    page = read("`Relogio: 1/6 Alarme *alto*`")
    paths = [attrs.get("class") for tag, attrs in page.found if tag == "path"]
    assert paths == ["rv-filled", None, None, None, None, None]
    assert page.text == "Alarme *alto*"
