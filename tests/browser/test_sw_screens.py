"""SW's Ficha and Mesa: what they show at a glance, and that they hold under strain."""

import pytest
from playwright.sync_api import expect

from tests.support.axe import small_targets, violations
from tests.support.player import (
    Thumb,
    button,
    character,
    close_sheet,
    dock,
    expect_wounds,
    go,
    group,
    hinted,
    panel,
    scrolls_sideways,
    settled,
    sheet,
    start_from,
)
from tests.support.sw import DAGGER, SwPhone, ana, bento, foe, skirmish

pytestmark = pytest.mark.slow

LONG_NAME = "Maria Aparecida dos Santos Albuquerquesa"

# The texts and controls that are cut off, leave the screen, or stay covered once scrolled to.
OUT_OF_REACH = """(root) => {
  for (const fold of root.querySelectorAll("details")) fold.open = true;
  return [...root.querySelectorAll("button, [role=slider], h2, .rv-tag, .rv-figure")]
    .filter((box) => box.checkVisibility() && !box.closest("[data-layout=tabs]"))
    .filter((box) => {
      box.scrollIntoView({ block: "center" });
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      const isCut = box.scrollWidth > box.clientWidth + 1;
      return left < 0 || right > innerWidth + 1 || isCut || !box.contains(onTop);
    })
    .map((box) => box.textContent.trim());
}"""


def test_the_ficha_shows_the_values_in_force_and_changes_them(page):
    thumb = Thumb(page)
    start_from(page, SwPhone.of(ana("Vulnerável"), bento()).export(), "sw/ficha/")
    ficha = panel(page)
    for spoken in ("Proteção 2, era 4", "Física 8"):
        expect(ficha.get_by_role("img", name=spoken)).to_be_in_viewport(ratio=1)
    attack = button(ficha, "Atacar").bounding_box()
    assert attack["y"] + attack["height"] <= character(page).bounding_box()["y"]

    wounds = ficha.get_by_role("slider", name="Ferimentos de Corpo")
    wounds.press("ArrowUp")
    expect(wounds).to_have_attribute("aria-valuetext", "1 de 3, −1 nas jogadas")
    expect(group(ficha, "Espada")).to_contain_text("DA d8−1 · dano d8+d6−1")
    thumb.tap(ficha.get_by_role("slider", name="PE").locator("i").first)
    expect(character(page)).to_contain_text("PE 2/3")
    assert violations(page) == []
    assert small_targets(ficha.locator("button, [role=slider]")) == []

    with thumb.budget(1):
        thumb.tap(button(ficha, "d6 Mente"))
    expect(sheet(page).get_by_role("heading").first).to_have_text("Ana · Mente d6 · CD 4")
    expect(sheet(page).locator(".rv-verdict")).to_be_visible()


def test_the_character_is_switched_in_two_taps_from_anywhere_and_from_the_mesa(page):
    thumb = Thumb(page)
    start_from(page, SwPhone.of(ana(), bento(), foe()).export(), "sw/turno/")
    with thumb.budget(2):
        thumb.open("Ficha")
        thumb.tap(button(panel(page), "Bento"))
    expect(character(page)).to_contain_text("Bento")
    go(page, "sw/mesa/")
    with thumb.budget(2):
        thumb.tap(group(panel(page), "Zumbi").get_by_role("button").first)
        thumb.tap(button(sheet(page), "Usar nas rolagens"))
    expect(character(page)).to_have_text("Zumbi")


def test_on_a_desktop_the_history_and_the_acting_sheet_stand_beside_the_mesa(new_phone):
    page = new_phone(viewport={"width": 1280, "height": 800}, is_mobile=False)
    start_from(page, skirmish().export(), "sw/mesa/")
    hinted(panel(page), "Próximo turno").tap()
    latest = panel(page).get_by_role("listitem").first
    expect(latest).to_have_text("Rodada 1 vez de Bento")
    side = page.get_by_role("complementary")
    expect(side.get_by_role("heading", name="Bento")).to_be_visible()
    row, line, beside = (each.bounding_box() for each in (group(panel(page), "Z1"), latest, side))
    assert row["x"] + row["width"] <= line["x"] < line["x"] + line["width"] <= beside["x"]
    assert violations(page) == []


@pytest.mark.parametrize(("width", "text_size"), [(320, "100%"), (360, "200%")])
def test_twenty_creatures_and_a_long_name_stay_in_reach(new_phone, width, text_size):
    troubled = ana("Exposto", "Caído", wounds={"Alma": 1}, weapons=[{"name": LONG_NAME}, DAGGER])
    zombies = (foe(f"Zumbi {n}", "Atordoado", group="Zumbi") for n in range(1, 20))
    phone = SwPhone.of({**troubled, "name": LONG_NAME}, *zombies)
    phone.on_mesa("Rolar a iniciativa", 5, 2)
    page = new_phone(viewport={"width": width, "height": 640}, reduced_motion="reduce")
    thumb = Thumb(page)
    start_from(page, phone.export(), "sw/ficha/")
    page.add_style_tag(content=f"html {{ font-size: calc(1.25 * {text_size}) !important }}")

    def check(within, selector):
        settled(page)
        assert within.evaluate(OUT_OF_REACH) == []
        assert not scrolls_sideways(page)
        assert violations(page, selector) == []

    check(panel(page), "article")
    for label in ("Condições", "Todas", "Editar a ficha", "Novo personagem"):
        thumb.tap(button(panel(page), label))
        check(sheet(page), "rv-roll-sheet")
        close_sheet(page)
    thumb.tap(dock(page).get_by_role("link", name="Mesa"))
    expect_wounds(group(panel(page), "Zumbi 19"), "0 de 2", "Atordoado")
    check(panel(page), "article")
    thumb.tap(hinted(panel(page), "Próximo turno"))
    check(panel(page), "article")
    thumb.tap(button(panel(page), "Última rolagem"))
    expect(sheet(page)).to_contain_text("Iniciativa")
