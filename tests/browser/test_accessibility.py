"""axe-core on every page and every kind of open sheet, in both themes; layouts; paper."""

import pytest
from playwright.sync_api import expect

from tests.support.axe import small_targets, violations
from tests.support.book import PAGES
from tests.support.player import (
    button,
    close_sheet,
    hinted,
    scrolls_sideways,
    settled,
    sheet,
    type_roll,
    visit,
)

THEME = "(scheme) => document.body.setAttribute('data-md-color-scheme', scheme)"
FOLDS = "document.querySelectorAll('details.rv-fold').forEach((fold) => { fold.open = true; })"
STILL = "* { transition: none !important; }"


def in_both_themes(page, within=None):
    """Only colours differ between the themes."""
    page.add_style_tag(content=STILL)
    found = violations(page, within)
    page.evaluate(THEME, "slate")
    found += violations(page, within, only="color-contrast")
    page.evaluate(THEME, "default")
    return found


@pytest.mark.slow
@pytest.mark.parametrize("address", PAGES)
def test_axe_finds_nothing_on_a_page(page, server, address):
    server.stalled = (".wasm",)
    page.goto(address)
    expect(page.locator("rv-dock nav")).to_be_visible()
    assert in_both_themes(page) == []


def check(page, within):
    settled(page)
    page.evaluate(FOLDS)
    assert in_both_themes(page, within) == []
    assert small_targets(page.locator(within).locator("button, summary, input, a.rv-button")) == []
    assert not scrolls_sideways(page)


def test_axe_finds_nothing_in_play(new_phone):
    page = new_phone(reduced_motion="reduce")
    dialog = "rv-roll-sheet dialog"
    visit(page, "outline/ficha/")
    button(page, "Personagem aleatório").tap()
    hinted(page, "Livre").first.tap()
    hinted(page, "Defensivo").tap()
    check(page, "article")
    button(page.locator("rv-dock"), "Rolar").tap()
    check(page, dialog)
    type_roll(page, "2d6x2")
    check(page, dialog)
    button(sheet(page), "Dados físicos").tap()
    type_roll(page, "outline: ação 1 risco alto")
    check(page, dialog)
    button(sheet(page), "4").tap()
    check(page, dialog)
    button(sheet(page), "Dados físicos").tap()
    close_sheet(page)
    check(page, "rv-dock")

    page.locator("rv-dock").get_by_role("link", name="Mesa").tap()
    button(page.locator("article"), "6 segmentos").tap()
    check(page, "article")
    button(page, "Editar Relógio 1").tap()
    check(page, dialog)

    visit(page, "sw/mesa/")
    page.get_by_role("button", name="Começar a luta de exemplo").tap()
    check(page, "article")
    page.get_by_role("button", name="Alvo: Ana ataca Necromante").tap()
    check(page, dialog)
    close_sheet(page)
    page.locator(".rv-row-open").first.tap()
    check(page, dialog)
    button(sheet(page), "Editar a ficha").tap()
    check(page, dialog)
    for address in ("mesa/decisoes/", "mesa/historico/", "mesa/campanhas/"):
        visit(page, address)
        check(page, "article")


def test_on_a_wide_screen_the_table_stands_beside_the_rules(new_phone):
    page = new_phone(
        viewport={"width": 1280, "height": 800},
        is_mobile=False,
        device_scale_factor=1,
        reduced_motion="reduce",
    )
    visit(page, "outline/relogios/")
    button(page, "Pôr na mesa: Fuga").tap()
    side = page.get_by_role("complementary")
    button(side, "Marcar Fuga").tap()
    expect(side.get_by_role("slider", name="Fuga")).to_have_attribute("aria-valuenow", "3")
    page.locator("article button[data-roll]").first.tap()
    settled(page)
    text = page.locator("article").bounding_box()
    for beside in (side, sheet(page), page.locator("rv-dock")):
        assert beside.bounding_box()["x"] >= text["x"] + text["width"]
    close_sheet(page)
    assert in_both_themes(page) == []


def test_at_double_size_nothing_scrolls_sideways(new_phone):
    # A 640-pixel window at 200% is 320 CSS pixels wide.
    page = new_phone(viewport={"width": 320, "height": 400})
    visit(page, "sw/tabela-rapida/")
    assert not scrolls_sideways(page)
    button(page, "Usar Ataque Poderoso").tap()
    expect(button(sheet(page), "d8")).to_be_in_viewport()
    expect(button(sheet(page), "Fechar")).to_be_in_viewport()
    assert not scrolls_sideways(page)


def test_a_sheet_prints_on_one_page_filled_or_blank(page):
    visit(page, "sw/ficha/")
    page.get_by_role("button", name="Começar a luta de exemplo").tap()
    expect(page.locator("h1")).to_contain_text("Mesa")
    page.locator("rv-dock").get_by_role("link", name="Ficha").tap()
    page.evaluate("window.print = () => {}")
    for label, filled in (("Imprimir a ficha", True), ("Imprimir em branco", False)):
        button(page, label).tap()
        page.emulate_media(media="print")
        paper = page.locator("article").inner_text()
        assert ("Espada" in paper, "Resistência Física" in paper, "Atacar" in paper) == (
            filled,
            True,
            False,
        )
        assert page.pdf(format="A4").count(b"/Type /Page\n") == 1
        page.emulate_media(media="screen")
