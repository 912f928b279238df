"""The widgets that need no engine: example clocks, the marks on our rulings, and search."""

from playwright.sync_api import expect

from tests.support.player import button


def test_an_example_clock_fills_and_empties_by_touch_and_keyboard(page, server):
    server.stalled = (".wasm",)
    page.goto("outline/relogios/")
    for name, size in (("Básico", 4), ("Elaborado", 6), ("Caótico", 8)):
        expect(page.get_by_role("slider", name=name).locator("path")).to_have_count(size)
    clock = page.get_by_role("slider", name="Caótico")
    clock.locator("path").nth(4).tap()
    expect(clock).to_have_attribute("aria-valuetext", "5 de 8")
    expect(clock.locator(".rv-filled")).to_have_count(5)
    clock.locator("path").nth(4).tap()
    expect(clock).to_have_attribute("aria-valuetext", "4 de 8")
    for key, filled in (("ArrowUp", 5), ("Home", 0), ("ArrowDown", 0), ("End", 8), ("ArrowUp", 8)):
        clock.press(key)
        expect(clock).to_have_attribute("aria-valuenow", str(filled))
    page.reload()
    expect(clock).to_have_attribute("aria-valuenow", "8")


def test_a_mark_opens_the_reason_and_the_other_reading_in_place(page):
    page.goto("outline/testes/")
    mark = page.locator("article a[data-ruling=O2]")
    mark.scroll_into_view_if_needed()
    position = page.evaluate("scrollY")
    mark.tap()
    note = page.get_by_role("dialog", name="Crítico com atributo 0")
    for words in ("não dos autores", "Por quê", "Outra leitura"):
        expect(note).to_contain_text(words)
    page.go_back()
    expect(note).to_be_hidden()
    assert page.evaluate("scrollY") == position
    mark.tap()
    note.get_by_role("link", name="Todas as nossas leituras").tap()
    expect(page.locator(":target")).to_have_attribute("data-ruling-id", "O2")


def test_a_link_within_the_page_does_not_fetch_it_again(page):
    page.goto("outline/testes/")
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    link = page.locator("article").get_by_role("link", name="consequência", exact=True).first
    link.tap()
    expect(page.locator(":target")).to_contain_text("Efeito e Consequência")
    expect(page.locator(":target")).to_be_in_viewport()
    page.go_back()
    expect(link).to_be_in_viewport()
    assert [url for url in fetched if "/testes/" in url] == []


def test_search_finds_a_rule(page):
    page.goto("")
    button(page.locator("rv-dock"), "Buscar").tap()
    page.keyboard.type("Derrubar")
    page.locator("a[href*='manobras/#derrubar']").first.tap()
    expect(page.locator(":target")).to_contain_text("Derrubar")
