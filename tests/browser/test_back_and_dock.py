"""Back returns to the same place or closes what is open, and the dock marks only its own page."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pages_server import PREFIX
from tests.support.player import button, dock, go


@pytest.fixture(autouse=True)
def _no_engine(server):
    server.stalled = (".wasm",)


@pytest.mark.slow
@pytest.mark.parametrize("fragment", ["", "#derrubar"])
def test_back_returns_to_the_same_place_however_long_the_page_takes(page, server, fragment):
    page.goto(f"sw/manobras/{fragment}")
    page.locator("#derrubar").evaluate("(rule) => { rule.scrollIntoView(); scrollBy(0, 40) }")
    position = page.evaluate("scrollY")
    go(page, "creditos/")

    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    server.stalled = (".wasm", "sw/manobras/")
    page.evaluate("history.back()")
    expect(page).to_have_url(re.compile("manobras"))
    page.evaluate("scrollTo(0, 30)")
    page.wait_for_function("history.state.y === 30")
    server.resume(still_stalled=(".wasm",))
    expect(page.locator("#derrubar")).to_be_attached()
    assert page.evaluate("scrollY") == position


def test_back_closes_the_menu_and_the_menu_leaves_no_step_behind(page, server):
    menu = page.locator("#__drawer")
    page.goto("sw/")
    go(page, "sw/ataque/")
    button(dock(page), "Regras").tap()
    expect(menu).to_be_checked()
    page.go_back()
    expect(menu).not_to_be_checked()
    expect(page).to_have_url(f"{server.url}sw/ataque/")

    button(dock(page), "Regras").tap()
    page.locator(".md-nav--primary a[href$='sw/dano/']").tap()
    expect(page.locator("h1")).to_contain_text("Dano")
    expect(menu).not_to_be_checked()
    page.go_back()
    expect(page.locator("h1")).to_contain_text("Ataque")


def test_the_home_page_of_a_site_at_the_root_is_neither_the_ficha_nor_the_mesa(page, server):
    def from_the_root(route):
        path = route.request.url.removeprefix(f"{server.origin}/")
        route.continue_(url=f"{server.origin}{PREFIX}{path}")

    page.route("**/*", from_the_root)
    page.goto(f"{server.origin}/")
    expect(dock(page).get_by_role("link")).to_have_count(2)
    assert page.evaluate("location.pathname") == "/"
    expect(dock(page).locator("[aria-current]")).to_have_count(0)
    dock(page).get_by_role("link", name="Mesa").tap()
    expect(dock(page).locator("[aria-current]")).to_have_text(["Mesa"])
