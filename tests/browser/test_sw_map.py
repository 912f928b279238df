"""The map on SW's Mesa, by finger, by mouse and by keyboard."""

import re
import time

import pytest
from playwright.sync_api import Locator, Page, expect

from tests.support.axe import small_targets, violations
from tests.support.player import (
    Thumb,
    button,
    close_sheet,
    dock,
    engine_ready,
    group,
    hinted,
    panel,
    scrolls_sideways,
    settled,
    sheet,
    start_from,
    visit,
)
from tests.support.sw import ana, bento, creature, foe
from tests.support.sw_map import MapPhone

pytestmark = pytest.mark.slow

CRYPT = """
    . . . . . . . .
    . . . . . . . .
    A . . . z B y .
    . . . . . . . .
    . . . . . . . .
    . C w . # . . n
    . . . . # . . .
    . . . . # . . .
"""


def crypt() -> bytes:
    """Each creature acts alone, in the order in which it is listed."""
    phone = MapPhone.on(
        CRYPT,
        A=ana(),
        B=bento(),
        C=creature("Caio", corpo=8, Combate=2),
        n=foe("Necromante", role="vilão"),
        z=foe("Zumbi 1", wounds={"Corpo": 1}),
        y=foe("Zumbi 2"),
        w=foe("Zumbi 3"),
    )
    return phone.start_fight().export()


def token(page: Page, name: str) -> Locator:
    return panel(page).locator(f'.rv-map-token[aria-label^="{name}:"]')


def bar(page: Page) -> Locator:
    return panel(page).locator(".rv-map-bar")


def expect_on(page: Page, name: str, column: int, row: int) -> None:
    place = re.compile(f"coluna {column}, linha {row}\\.")
    expect(token(page, name)).to_have_accessible_name(place)


def middle_of(page: Page, column: int, row: int) -> tuple[float, float]:
    """Where a square is on the screen, counting from 1 as the site does."""
    plane = panel(page).locator(".rv-map-plane")
    box = plane.bounding_box()
    side = box["width"] / int(
        plane.evaluate("e => getComputedStyle(e).getPropertyValue('--columns')")
    )
    return box["x"] + (column - 0.5) * side, box["y"] + (row - 0.5) * side


def tap_square(thumb: Thumb, column: int, row: int) -> None:
    thumb.page.touchscreen.tap(*middle_of(thumb.page, column, row))
    thumb.taps += 1


def swipe(page: Page, *fingers: list[tuple[float, float]]) -> None:
    """Put some fingers down, take each through its points, and lift them."""
    session = page.context.new_cdp_session(page)
    for at, points in enumerate(zip(*fingers, strict=True)):
        touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        kind = "touchMove" if at else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def in_sheet(page: Page, label: str) -> Locator:
    return hinted(sheet(page).locator("footer"), label)


def next_turn(thumb: Thumb) -> None:
    close_sheet(thumb.page)
    thumb.tap(hinted(panel(thumb.page), "Próximo turno"))


def test_a_round_on_the_map(page):
    thumb = Thumb(page)
    start_from(page, crypt(), "sw/mesa/")
    thumb.use_physical_dice()
    expect(token(page, "Bento")).to_have_accessible_name(re.compile("Flanqueado"))
    expect(token(page, "Necromante")).to_be_in_viewport(ratio=1)
    assert small_targets(panel(page).locator("rv-map button")) == []

    # Ana charges one of the zombies that flank Bento, and it falls.
    with thumb.budget(3):
        thumb.tap(token(page, "Zumbi 1"))
        expect(bar(page)).to_contain_text(re.compile(r"flanqueia Zumbi 1: \d+% → \d+%"))
        assert violations(page) == []
        thumb.tap(button(bar(page), "Investida"), in_sheet(page, "Rolar"))
    thumb.faces(3, 7, 5)
    thumb.tap(in_sheet(page, "Aplicar"))
    next_turn(thumb)
    expect_on(page, "Ana", 4, 3)
    expect(token(page, "Zumbi 1")).to_have_accessible_name(re.compile("Incapacitado"))
    expect(token(page, "Bento")).not_to_have_accessible_name(re.compile("Flanqueado"))

    # Bento withdraws, and a reload finds him waiting for the attack, which stops him.
    with thumb.budget(2):
        tap_square(thumb, 5, 1)
        expect(bar(page)).to_contain_text("Bento: 2 de 6 passos")
        expect(bar(page)).to_contain_text("1 ataque de oportunidade")
        thumb.tap(button(bar(page), "Mover"))
    page.reload()
    expect_on(page, "Bento", 6, 2)
    engine_ready(page)
    thumb.tap(button(panel(page), "Oportunidade: Zumbi 2 ataca Bento"), in_sheet(page, "Rolar"))
    thumb.faces(6, 1, 5, 4)
    thumb.tap(in_sheet(page, "Aplicar"))
    next_turn(thumb)
    expect_on(page, "Bento", 6, 2)
    expect(token(page, "Bento")).to_have_accessible_name(re.compile("Atordoado"))

    # Caio's Encontrão is worth 2 passos, and the wall is 1 away.
    thumb.tap(token(page, "Zumbi 3"), button(bar(page), "Atacar"))
    thumb.tap(sheet(page).get_by_role("button", name=re.compile("^Todas")))
    thumb.tap(sheet(page).get_by_role("button", name=re.compile("^Encontrão")))
    thumb.tap(in_sheet(page, "Rolar"))
    thumb.faces(7)
    thumb.tap(in_sheet(page, "Aplicar"))
    expect(sheet(page)).to_contain_text("recua 1 passo no mapa, e esbarra na parede")
    next_turn(thumb)
    expect_on(page, "Zumbi 3", 4, 6)

    # The Necromante's cone goes north-west, and the wall shelters those behind it.
    thumb.tap(button(panel(page), "Área"), button(panel(page), "Cone"))
    for size in ("3", "4"):
        thumb.tap(group(panel(page), "Passos").get_by_role("button").last)
        expect(group(panel(page), "Passos")).to_contain_text(size)
    tap_square(thumb, 7, 5)
    expect(bar(page)).to_contain_text("Na área: Ana, Bento, Zumbi 1 e Zumbi 2")
    thumb.tap(button(bar(page), "Rolar os Livramentos"), in_sheet(page, "Rolar"))
    thumb.faces(2, 5, 5, 5)
    expect(hinted(sheet(page), "Dano em Ana")).to_be_visible()
    assert not scrolls_sideways(page)


def test_the_tap_after_a_flicked_token_counts(page):
    visit(page, "sw/mesa/")
    Thumb(page).tap(hinted(panel(page), "Começar a luta de exemplo"), button(panel(page), "Mapa"))
    expect_on(page, "Ana", 6, 9)
    points = [middle_of(page, 6, row) for row in (9, 8.5, 8, 7.5, 7)]
    session, start = page.context.new_cdp_session(page), time.time()
    # The stamps give the finger its speed, however slow the machine is.
    for at, (x, y) in enumerate(points):
        touch = {"touchPoints": [{"x": x, "y": y}], "timestamp": start + at * 0.008}
        kind = "touchMove" if at else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, **touch})
    lift = {"type": "touchEnd", "touchPoints": [], "timestamp": start + len(points) * 0.008}
    session.send("Input.dispatchTouchEvent", lift)
    expect_on(page, "Ana", 6, 7)
    button(dock(page), "Desfazer").tap()
    expect_on(page, "Ana", 6, 9)


def test_a_new_map_by_finger_and_by_keyboard_in_two_tabs(page):
    thumb = Thumb(page)
    visit(page, "sw/mesa/")
    thumb.tap(hinted(panel(page), "Começar a luta de exemplo"))
    with thumb.budget(1):
        thumb.tap(button(panel(page), "Mapa"))
    for name in ("Ana", "Bento", "Necromante", "Zumbi 3"):
        expect(token(page, name)).to_be_in_viewport(ratio=1)
    expect_on(page, "Ana", 6, 9)

    swipe(page, [middle_of(page, 6, row) for row in (9, 8, 7)])
    expect_on(page, "Ana", 6, 7)
    thumb.tap(button(dock(page), "Desfazer"))
    expect_on(page, "Ana", 6, 9)

    # The cursor starts on the selected token, and N goes on to the next.
    panel(page).locator(".rv-map-cursor").focus()
    page.keyboard.press("n")
    said = panel(page).locator(".rv-map-said")
    expect(said).to_have_text("Bento: coluna 7, linha 9. Ao lado: Ana a oeste.")
    for key in ("Enter", "ArrowUp", "ArrowRight", "Enter"):
        page.keyboard.press(key)
        settled(page)
    expect(bar(page)).to_contain_text("Bento: 1 de 6 passos")
    for key in ("Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect_on(page, "Bento", 8, 8)
    expect(panel(page).locator(".rv-map-cursor")).to_be_focused()

    other = page.context.new_page()
    visit(other, "sw/mesa/")
    page.bring_to_front()
    thumb.tap(button(panel(page), "Paredes"))
    expect(panel(page).locator("[data-paints]")).to_be_visible()
    swipe(page, [middle_of(page, column, 6) for column in (4, 8)])
    expect(panel(other).locator(".rv-map-wall")).to_have_attribute("d", re.compile("^(M[^M]+){5}$"))

    # Two fingers zoom out until the whole map shows, and paint nothing.
    x, y = middle_of(page, 6, 7)
    spreads = (120, 90, 60, 30)
    swipe(page, [(x - each, y) for each in spreads], [(x + each, y) for each in spreads])
    frame = panel(page).locator(".rv-map-frame")
    page.wait_for_function("e => e.scrollWidth <= e.clientWidth", arg=frame.element_handle())
    expect(panel(page).locator(".rv-map-wall")).to_have_attribute("d", re.compile("^(M[^M]+){5}$"))

    thumb.tap(button(panel(page), "Lista"))
    expect(frame).to_be_hidden()
    expect(group(panel(page), "Necromante")).to_be_visible()
