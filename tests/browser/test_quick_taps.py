"""Quick taps on the faces of physical dice."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import outline
from tests.support.player import (
    Thumb,
    button,
    close_sheet,
    download,
    go,
    settled,
    sheet,
    start_from,
    status,
    toast,
    type_roll,
    visit,
)

pytestmark = pytest.mark.slow

# The second tap lands on whatever is then in the spot of the first, or else on `stand_in`.
TWO_TAPS = """async (face, { answered, standIn }) => {
  const { x, y, width, height } = face.getBoundingClientRect();
  const spot = { clientX: x + width / 2, clientY: y + height / 2 };
  const start = performance.now();
  const tap = (target, delay) => {
    const event = new MouseEvent("click", { ...spot, detail: 1, bubbles: true, cancelable: true });
    Object.defineProperty(event, "timeStamp", { value: start + delay });
    target.dispatchEvent(event);
  };
  tap(face, 0);
  while (answered && document.documentElement.hasAttribute("data-busy"))
    await new Promise(requestAnimationFrame);
  const under = document.elementFromPoint(spot.clientX, spot.clientY);
  tap(standIn ? document.querySelector(standIn) : under, 300);
}"""


@pytest.fixture
def page(new_phone):
    return new_phone(reduced_motion="reduce")


def tap_twice(page, face, *, answered, stand_in=None):
    """Two taps 300 ms apart, the second one before or after the engine has answered the first."""
    target = button(sheet(page).locator("footer"), str(face))
    target.evaluate(TWO_TAPS, {"answered": answered, "standIn": stand_in})
    settled(page)


@pytest.mark.parametrize(
    ("answered", "stand_in"),
    [
        (False, None),
        (True, None),
        (True, "rv-roll-sheet [data-layout=next] button"),
        (True, "rv-roll-sheet [aria-label=Desfazer]"),
    ],
    ids=["before the result", "on the result", "on the consequence", "on undo"],
)
def test_a_double_tap_on_the_last_face_gives_that_face_and_no_more(page, answered, stand_in):
    thumb = Thumb(page)
    start_from(page, outline.playing(outline.sheet()).export(), "outline/ficha/")
    thumb.use_physical_dice()
    type_roll(page, "outline: ação 2 risco alto")
    thumb.faces(1)
    tap_twice(page, 4, answered=answered, stand_in=stand_in)
    expect(status(page)).to_have_attribute("data-outcome", "parcial")
    assert toast(page).get_by_role("alert").count() == 0
    expect(sheet(page).locator("[data-paused]")).to_have_count(0)
    close_sheet(page)
    go(page, "mesa/campanhas/")
    (line,) = json.loads(download(page, page.locator("article")))["history"]
    assert "[1, 4]" in line["text"]


@pytest.mark.parametrize("answered", [False, True])
def test_two_equal_faces_in_the_middle_of_a_roll_both_count(page, answered):
    thumb = Thumb(page)
    visit(page)
    thumb.use_physical_dice()
    type_roll(page, "3d6")
    tap_twice(page, 4, answered=answered)
    expect(sheet(page)).to_contain_text("Dado 3")
    thumb.faces(1)
    expect(status(page)).to_have_attribute("data-outcome", "9")
