"""The look of the rules pages and of the home page: cards, rows of outcomes, and large text."""

import re

import pytest
from playwright.sync_api import expect

from build_scripts.pages.book import compile_book
from build_scripts.pages.read.sections import to_html
from tests.support.axe import small_targets, violations
from tests.support.checkout import ROOT
from tests.support.player import button, scrolls_sideways

LONG_NAME = "Estocada" * 5
HOUSE_PAGE = f"""# Casa

## {LONG_NAME}

`manobra: {LONG_NAME}, CE 3, DA -1, DD +1, AD +1, 2 ataques, ação total, provoca // Dói.`

`manobra: {LONG_NAME}`

`inimigo: {LONG_NAME}, vilão, Corpo d12, arma {LONG_NAME} d8`

- `faces: 1 2 3 4` **{LONG_NAME}** Acontece.
"""
SPILLING = """() => [...document.querySelectorAll(
  ".rv-card, .rv-stat-block, .rv-badge, .rv-hero, .rv-games li, li:has(> .rv-faces), article h2"
)].filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.textContent)"""


@pytest.fixture(autouse=True)
def _no_engine(server):
    server.stalled = (".wasm",)


def publish(page, site, pages):
    """Serve the first of these pages at casa/, in the frame of a built one."""
    body = to_html(next(iter(compile_book(pages).pages.values())))
    frame = (site / "creditos/index.html").read_text("utf-8")
    html = re.sub(r"(?s)(<article[^>]*>).*(?=</article>)", lambda found: found[1] + body, frame)
    page.route("**/casa/", lambda route: route.fulfill(body=html, content_type="text/html"))


@pytest.mark.parametrize(("address", "count"), [("sw/formas/", 10), ("sw/manobras/", 23)])
def test_each_card_hangs_from_its_sections_heading_with_no_script(new_phone, address, count):
    page = new_phone(java_script_enabled=False)
    page.goto(address)
    expect(page.locator("h2[id] + p > .rv-card-headed")).to_have_count(count)
    expect(page.locator(".rv-banner")).to_have_count(0)


def test_a_card_shows_its_numbers_and_its_heading_still_pins(page):
    page.goto("sw/manobras/#derrubar")
    pin = button(page, "Fixar: Derrubar")
    pin.tap()
    expect(pin).to_have_attribute("aria-pressed", "true")
    card = page.locator(".rv-card").filter(has=button(page, "Usar Derrubar"))
    expect(card.locator(".rv-badge:visible")).to_have_text(
        ["CE 4 +1 por perna", "DA −2 níveis", "Ação total o turno inteiro"]
    )
    expect(card.locator(".rv-card-effect")).to_have_text("O alvo fica Caído.")
    heading, body = page.locator("#derrubar").bounding_box(), card.bounding_box()
    assert body["y"] == pytest.approx(heading["y"] + heading["height"], abs=1)
    assert body["width"] == pytest.approx(heading["width"], abs=1)


def test_on_a_wide_screen_the_lines_stay_short_and_the_pin_stays_on_its_banner(new_phone):
    page = new_phone(viewport={"width": 1920, "height": 1080}, is_mobile=False)
    page.goto("sw/manobras/#derrubar")
    pin = button(page, "Fixar: Derrubar").bounding_box()
    banner = page.locator("#derrubar").bounding_box()
    size = page.locator("article > p").first.evaluate("p => getComputedStyle(p).fontSize")
    # A letter is about half an em wide, so a line has about 80.
    assert banner["width"] <= 42 * float(size.removesuffix("px"))
    assert banner["x"] < pin["x"] <= banner["x"] + banner["width"] - pin["width"]


def test_the_home_page_fits_one_screen_and_has_no_tile_for_a_missing_game(page, site):
    page.goto("")
    expect(page.locator(".rv-games a:visible")).to_have_text(["Outline", "SW"])
    last = page.get_by_role("link", name="Sou mestre").bounding_box()
    assert last["y"] + last["height"] <= page.locator(".rv-dock").bounding_box()["y"]

    home = (ROOT / "docs/index.md").read_text("utf-8")
    linked = [path for path in re.findall(r"\]\((.+?\.md)\)", home) if not path.startswith("sw/")]
    publish(page, site, {"index.md": home, **dict.fromkeys(linked, "# Página")})
    page.goto("casa/")
    expect(page.locator(".rv-games li:visible")).to_have_text([re.compile("Outline")])


@pytest.mark.slow
@pytest.mark.parametrize(
    "address", ["", "casa/", "outline/testes/", "sw/formas/", "sw/tabela-rapida/", "sw/resumo/"]
)
def test_a_page_holds_at_320_px_with_double_text(new_phone, site, address):
    page = new_phone(viewport={"width": 320, "height": 640})
    publish(page, site, {"casa.md": HOUSE_PAGE})
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    page.goto(address)
    expect(page.locator("rv-dock nav")).to_be_visible()
    expect(page.locator("html")).to_have_css("font-size", "40px")
    assert not scrolls_sideways(page)
    assert page.evaluate(SPILLING) == []
    assert small_targets(page.locator("article :is(button, summary)")) == []
    assert violations(page, "article") == []
