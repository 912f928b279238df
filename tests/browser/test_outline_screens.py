"""Outline's Ficha and Mesa: by keyboard, under strain, on paper, and shown to the table."""

import pytest
from playwright.sync_api import expect

from tests.support import outline
from tests.support.axe import small_targets, violations
from tests.support.player import (
    Thumb,
    button,
    close_sheet,
    expect_marks,
    go,
    group,
    hinted,
    panel,
    scrolls_sideways,
    settled,
    sheet,
    start_from,
    toast,
    visit,
)

pytestmark = pytest.mark.slow

LONG = "Maximiliana" * 3 + "Wolfgan"
KINDS = ("Progresso", "Perigo", "Facção")
# The boxes whose words spill out of them, or that reach past the screen's side.
CUT_OFF = """(root) => [...root.querySelectorAll(
    ".rv-clock-name, .rv-slot, .rv-score, .rv-button, .rv-destinations, h2")]
  .filter((box) => box.checkVisibility() && !box.closest("[data-layout=tabs]"))
  .filter((box) => box.scrollWidth > box.clientWidth + 1
    || box.getBoundingClientRect().right > innerWidth + 1)
  .map((box) => box.textContent.trim())"""


def a_heist():
    """Bia has a consequence to place, and there are six clocks, one of them secret."""
    phone = outline.playing(outline.sheet(pa=(3, 4)))
    outline.add_item(phone, "Defensivo pesado", "Couraça")
    for name, kind in zip(("Cofre", "Alarme", "Barão", "Fuga", "Guardas"), KINDS * 2, strict=False):
        outline.add_clock(phone, name, 4, 3, kind)
    outline.add_secret_clock(phone, "Traição", 8)
    phone.tap("Consequência 2")
    return phone


def test_six_clocks_stay_in_sight_over_a_pending_consequence(page):
    start_from(page, a_heist().export(), "outline/mesa/")
    bar = panel(page).locator(".rv-thumb")
    expect(bar).to_contain_text("Consequência 2")
    boxes = [each.bounding_box() for each in panel(page).locator(".rv-clock").all()]
    assert [box["y"] + box["height"] <= bar.bounding_box()["y"] for box in boxes] == [True] * 6
    assert small_targets(panel(page).locator("button, input, summary")) == []
    expect(hinted(bar, "Cofre")).to_be_hidden()
    Thumb(page).tap(button(bar, "Outro"), hinted(bar, "Cofre"))
    expect_marks(page, "Cofre", 4)


def test_a_clocks_corner_buttons_leave_its_segments_to_the_face(page):
    start_from(page, a_heist().export(), "outline/mesa/")
    face = panel(page).get_by_role("slider", name="Cofre")
    side = face.bounding_box()["width"]
    face.click(position={"x": side * 0.27, "y": side * 0.27})
    expect_marks(page, "Cofre", 4)
    face.click(position={"x": side * 0.73, "y": side * 0.27})
    expect_marks(page, "Cofre", 1)


def test_pips_and_clocks_work_by_keyboard_and_a_filled_clock_is_announced(page):
    phone = a_heist()
    outline.edit_clock(phone, "Cofre")
    phone.tap("Fuga", under="Ao encher, libera")
    start_from(page, phone.export(), "outline/ficha/")
    for name, key, spoken in [("PA", "ArrowUp", "4 de 4"), ("Bravura", "ArrowDown", "5 de 6")]:
        pips = panel(page).get_by_role("slider", name=name)
        pips.press(key)
        expect(pips).to_have_attribute("aria-valuetext", spoken)
    go(page, "outline/mesa/")
    face = panel(page).get_by_role("slider", name="Cofre")
    face.press("ArrowUp")
    expect(face).to_have_attribute("aria-valuetext", "4 de 4")
    expect(toast(page)).to_have_text("Cofre 4/4 · Completo · libera Fuga")
    expect(toast(page)).to_have_attribute("aria-live", "polite")
    expect(group(panel(page), "Cofre")).to_contain_text("Liberou Fuga")


def test_the_table_sees_live_clocks_and_no_secret_until_back_or_escape(page):
    start_from(page, a_heist().export(), "outline/mesa/")
    screen = page.locator("rv-full-screen dialog")
    Thumb(page).tap(button(page, "Mostrar à mesa"))
    expect(screen.locator(".rv-clock")).to_have_count(5)
    assert screen.bounding_box() == {"x": 0, "y": 0, **page.viewport_size}
    assert "Traição" not in screen.inner_html()
    expect(screen.locator("button, a, input, [role=slider]")).to_have_count(0)
    assert violations(page, "rv-full-screen") == []

    other = page.context.new_page()
    visit(other, "outline/mesa/")
    Thumb(other).tap(button(other, "Marcar Alarme"))
    expect(group(screen, "Alarme")).to_contain_text("Completo")

    page.go_back()
    expect(screen).to_have_count(0)
    Thumb(page).tap(button(page, "Mostrar à mesa"))
    expect(screen.locator(".rv-clock")).to_have_count(5)
    page.keyboard.press("Escape")
    expect(screen).to_have_count(0)
    expect(button(page, "Mostrar à mesa")).to_be_focused()


def assert_holds(page, selector):
    settled(page)
    assert not scrolls_sideways(page)
    assert page.locator(selector).evaluate(CUT_OFF) == []
    assert violations(page, selector) == []


@pytest.mark.parametrize(("scheme", "text_size"), [("light", "125%"), ("dark", "250%")])
def test_long_names_and_twenty_clocks_hold_at_320_px(new_phone, scheme, text_size):
    """Material's own root size is 125%, so 250% is text at twice its size."""
    phone = outline.playing(outline.sheet(LONG, forca=(1, 3), pa=12), outline.sheet(LONG[1:]))
    for kind in ("Defensivo pesado", "Assistivo", "Pequeno"):
        outline.add_item(phone, kind, LONG)
    for at in range(20):
        outline.add_clock(phone, f"{LONG[:38]}{at}", 8, at % 9, KINDS[at % 3])
    phone.tap("Exposto")
    phone.roll("outline: ação DES risco alto", 4)
    page = new_phone(
        viewport={"width": 320, "height": 640}, color_scheme=scheme, reduced_motion="reduce"
    )
    thumb, dialog = Thumb(page), "rv-roll-sheet dialog"
    start_from(page, phone.export(), "outline/ficha/")
    page.evaluate("size => document.documentElement.style.fontSize = size", text_size)
    panel(page).locator("details").evaluate_all("all => all.forEach((each) => each.open = true)")
    assert_holds(page, "article")
    group(panel(page), "Inventário").get_by_role("button").first.tap()
    expect(sheet(page).get_by_label("Nome do item")).to_be_visible()
    assert_holds(page, dialog)
    close_sheet(page)

    go(page, "outline/mesa/")
    assert_holds(page, "article")
    panel(page).locator(".rv-clock-name").last.tap()
    expect(group(sheet(page), "Segmentos")).to_be_visible()
    assert_holds(page, dialog)
    close_sheet(page)
    page.evaluate("scrollTo(0, 0)")
    thumb.tap(button(page, "Mostrar à mesa"))
    expect(page.locator("rv-full-screen .rv-clock")).to_have_count(20)
    assert_holds(page, "rv-full-screen dialog")


def test_the_sheet_prints_on_one_page_with_no_control(page):
    start_from(page, a_heist().export(), "outline/ficha/")
    page.emulate_media(media="print")
    paper = page.locator("article").inner_text()
    assert ("Couraça" in paper, "Destreza" in paper, "Resistir" in paper) == (True, True, False)
    assert page.pdf(format="A4").count(b"/Type /Page\n") == 1
