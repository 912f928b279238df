"""The maps in the rules."""

import pytest
from playwright.sync_api import expect

from tests.support.axe import small_targets, violations
from tests.support.player import button, go, hinted, scrolls_sideways, status, toast, visit

pytestmark = pytest.mark.slow

SIDE = 44


def flank_diagram(page):
    return page.locator("rv-diagram").filter(has_text="De onde Ana flanqueia")


def middle_of(x, y):
    return {"x": (x + 0.5) * SIDE, "y": (y + 0.5) * SIDE}


def test_the_reader_moves_tokens_by_touch_and_by_keyboard_and_no_campaign_changes(page):
    visit(page, "sw/posicao/")
    diagram = page.locator("rv-diagram").nth(3)
    ogre, answer = diagram.locator('[data-token="o"]'), diagram.locator("[aria-live]").last
    expect(ogre).to_have_attribute("data-flanked", "")
    assert not scrolls_sideways(page)

    diagram.get_by_role("img").tap(position=middle_of(2, 0))
    expect(answer).to_contain_text("não de lados opostos")
    expect(ogre).not_to_have_attribute("data-flanked", "")
    expect(ogre).to_have_attribute("data-engaged", "")
    for scheme in ("slate", "default"):
        page.evaluate("scheme => { document.body.dataset.mdColorScheme = scheme }", scheme)
        assert violations(page, "rv-diagram") == []
    assert small_targets(diagram.locator("button")) == []

    button(diagram, "Voltar ao exemplo").tap()
    expect(answer).to_contain_text("Ana e Bento flanqueiam Ogro")
    button(diagram, "Mover as peças").press("Enter")
    expect(diagram.get_by_role("button", name="Casa: coluna 2, linha 2")).to_be_focused()
    for key in ("ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(answer).to_contain_text("Ana provoca um ataque de oportunidade de Ogro")

    expect(status(page)).to_have_count(0)
    go(page, "sw/mesa/")
    expect(hinted(page, "Começar a luta de exemplo")).to_be_visible()


def test_a_diagram_goes_on_the_mesa(page):
    visit(page, "sw/posicao/")
    button(flank_diagram(page), "Pôr na mesa").tap()
    expect(toast(page)).to_contain_text("Mapa")
    go(page, "sw/mesa/")
    button(page, "Mapa").tap()
    expect(page.get_by_role("button", name="Ogro: coluna 3, linha 2. Flanqueado")).to_be_visible()


@pytest.mark.expect_errors
def test_with_the_engine_blocked_a_diagram_stays_as_it_was_drawn(page, server):
    server.blocked = (".wasm",)
    page.goto("sw/posicao/")
    button(flank_diagram(page), "Mover as peças").tap()
    expect(page.get_by_role("alert")).to_contain_text("não carregou")
    expect(flank_diagram(page).get_by_role("img")).to_be_visible()


@pytest.mark.parametrize("media", ["screen", "print"])
def test_without_javascript_a_diagram_is_whole(new_phone, media):
    page = new_phone(java_script_enabled=False)
    page.emulate_media(media=media)
    page.goto("sw/posicao/")
    diagram = flank_diagram(page)
    expect(diagram.get_by_role("img")).to_contain_text("Ana, herói: coluna 2, linha 2.")
    expect(diagram.locator("[data-flanked]")).to_be_visible()
    expect(diagram.get_by_text("Ana e Bento flanqueiam Ogro")).to_be_visible()
    expect(diagram.get_by_role("button")).to_have_count(0)
