"""A roll's chip."""

from tests.support.pages import read


def test_a_chip_keeps_its_text_as_written_and_its_label_as_text():
    written = 'ROLAR: 2d6*2*3 // <b>_a_</b> [x](y) & "z"'
    page = read(f"`{written}`")
    assert page.values("data-roll") == [written]
    assert page.text == '<b>_a_</b> [x](y) & "z"'
    assert [tag for tag, _ in page.found] == ["p", "button"]
