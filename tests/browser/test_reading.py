"""The widgets that need no engine: clocks, marks, terms, links, pins, diagrams and printing."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.axe import small_targets, violations
from tests.support.player import button, scrolls_sideways


@pytest.fixture(autouse=True)
def _no_engine(server):
    server.stalled = (".wasm",)


def test_an_example_clock_fills_and_empties_by_touch_and_keyboard(page):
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


def test_a_mark_opens_the_reason_and_the_other_reading_under_its_line(page):
    page.goto("outline/testes/")
    mark = page.locator("article a[data-ruling=O2]").first
    mark.evaluate("mark => mark.scrollIntoView({ block: 'center' })")
    box = mark.bounding_box()
    # A thumb that lands 20 px from the lozenge's centre still opens it.
    page.touchscreen.tap(box["x"] + box["width"] / 2 + 20, box["y"] + box["height"] / 2)
    note = page.get_by_role("note", name="Crítico com atributo 0")
    for words in ("Leitura nossa", "Por quê", "Outra leitura"):
        expect(note).to_contain_text(words)
    expect(mark).to_have_attribute("aria-expanded", "true")
    assert mark.bounding_box() == box
    assert violations(page, ".rv-ruling-note") == []
    page.keyboard.press("Escape")
    expect(note).to_be_hidden()
    expect(mark).to_be_focused()
    mark.press("Enter")
    note.get_by_role("link", name="Todas as nossas leituras").tap()
    expect(page.locator(":target")).to_have_attribute("data-ruling-id", "O2")


def test_a_mark_in_a_table_opens_a_pop_up_that_back_closes(page):
    page.goto("sw/formas/")
    mark = page.locator("td a[data-ruling=S45]")
    mark.scroll_into_view_if_needed()
    position = page.evaluate("scrollY")
    mark.tap()
    popup = page.locator("rv-definition dialog")
    expect(popup).to_contain_text("Leitura nossa")
    page.go_back()
    expect(popup).to_be_hidden()
    assert page.evaluate("scrollY") == position


def test_a_note_does_not_call_the_authors_values_ours(page):
    page.goto("sw/condicoes/")
    page.locator("article a[data-ruling=S25]").first.tap()
    expect(page.locator(".rv-ruling-lead")).to_have_text("Leitura nossa só em Cego e Pasmo")
    expect(page.get_by_role("note")).to_contain_text("Esses efeitos são dos próprios autores")


def test_a_link_within_the_page_does_not_fetch_it_again(page):
    page.goto("sw/ataque/")
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    link = page.locator("article").get_by_role("link", name="+1d6 de dano", exact=True).first
    link.tap()
    expect(page.locator(":target")).to_contain_text("Ampliação do Ataque")
    expect(page.locator(":target")).to_be_in_viewport()
    page.go_back()
    expect(link).to_be_in_viewport()
    assert [url for url in fetched if "/ataque/" in url] == []


def test_a_term_opens_its_definition_in_place_and_gives_the_focus_back(page):
    page.goto("sw/manobras/")
    term = page.locator("#derrubar ~ * a[data-term]", has_text=re.compile("^DA$")).first
    term.scroll_into_view_if_needed()
    position = page.evaluate("scrollY")
    term.tap()
    note = page.get_by_role("dialog", name="DA (dado de ataque)")
    expect(note).to_contain_text("O dado que você rola para acertar")
    assert violations(page, "rv-definition") == []
    page.go_back()
    expect(note).to_be_hidden()
    expect(term).to_be_focused()
    assert page.evaluate("scrollY") == position
    term.press("Enter")
    note.get_by_role("link", name="Ver a regra").tap()
    expect(page.locator(":target")).to_have_attribute("data-rule", "sw.ataque")


def test_a_term_never_has_the_other_games_meaning(site):
    terms = json.loads((site / "assets/rv/notes.json").read_bytes())["terms"]
    meanings = {}
    for file in (*site.glob("outline/**/index.html"), *site.glob("sw/**/index.html")):
        game = file.relative_to(site).parts[0]
        for key, words in re.findall(r'data-term="([^"]+)"[^>]*>([^<]+)', file.read_text("utf-8")):
            assert terms[key]["url"].startswith(f"{game}/glossario/#")
            meanings[game, words] = terms[key]["html"]
    assert "carisma" in meanings["outline", "VON"]
    assert "Determinação" in meanings["sw", "Vontade"]
    assert "diminui uma consequência" in meanings["outline", "Teste de Resistência"]
    assert "dano precisa superar" in meanings["sw", "Resistência"]
    assert "descanso curto" in meanings["outline", "PA"]
    assert ("sw", "PA") not in meanings


def test_a_tap_copies_the_link_of_a_rule_with_or_without_a_heading(new_phone, server):
    page = new_phone(permissions=["clipboard-read", "clipboard-write"])
    page.goto("sw/turno/#sw-iniciativa-atrasar")
    for name, anchor in (("Atrasar.", "sw-iniciativa-atrasar"), ("Ação Livre", "acao-livre")):
        button(page, f"Copiar o link: {name}").tap()
        link = f"{server.url}sw/turno/#{anchor}"
        page.wait_for_function(
            "async (link) => link === await navigator.clipboard.readText()", arg=link
        )
        assert page.evaluate("navigator.clipboard.readText()") == link
    expect(page.get_by_text("Link copiado.")).to_be_visible()
    assert small_targets(page.locator(".rv-rule-tools button")) == []


def test_a_pinned_rule_waits_in_the_search_on_every_tab(page):
    page.goto("sw/condicoes/")
    page.evaluate("localStorage.setItem('regras-vivas:/repo/pins', '{oops')")
    page.reload()
    pin = button(page, "Fixar: Atordoado")
    pin.tap()
    expect(pin).to_have_attribute("aria-pressed", "true")
    other = page.context.new_page()
    other.goto("outline/?q=")
    expect(other.locator("[data-search-results] a b")).to_have_text(["Atordoado"])
    pin.tap()
    expect(other.locator("[data-search-results] a")).to_have_count(0)


@pytest.mark.parametrize(
    ("address", "scheme", "step", "rule"),
    [
        ("sw/ataque/", "light", "Role o dano", "sw.dano"),
        ("sw/agarrar/", "dark", "O defensor escapa", "sw.agarrar.defensor.sair"),
    ],
)
def test_a_diagram_fits_a_phone_and_its_steps_lead_to_rules(new_phone, address, scheme, step, rule):
    page = new_phone(color_scheme=scheme)
    page.goto(address)
    expect(page.locator(".rv-rule-tools button").first).to_be_visible()
    steps = page.locator(".rv-flow li > a:first-child")
    expect(steps).to_have_count(page.locator(".rv-flow li").count())
    assert small_targets(steps) == []
    assert not scrolls_sideways(page)
    assert violations(page) == []
    steps.filter(has_text=step).tap()
    expect(page.locator(":target")).to_have_attribute("data-rule", rule)


@pytest.mark.parametrize("game", ["outline", "sw"])
def test_a_summary_prints_on_one_sheet(page, game):
    page.goto(f"{game}/resumo/")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 1


@pytest.mark.parametrize("game", ["outline", "sw"])
def test_the_printed_book_has_every_rule_of_its_game_and_no_controls(page, site, game):
    page.goto(f"{game}/")
    page.evaluate("() => { window.print = () => { window.printed = true; }; }")
    page.get_by_role("button", name="Imprimir o livro").tap()
    page.wait_for_function("window.printed")
    expect(page.locator(".rv-book")).to_be_hidden()
    page.emulate_media(media="print")
    expect(page.locator(".rv-book")).to_be_visible()
    expect(page.locator("article > :not(.rv-book)").filter(visible=True)).to_have_count(0)
    expect(page.locator(".rv-book-notice")).to_contain_text("leitura nossa, não dos autores")
    printed = page.locator(".rv-book [data-rule]:not([data-rule=''])").evaluate_all(
        "all => all.map(e => e.dataset.rule)"
    )
    rules = json.loads((site / "rules.json").read_bytes())
    assert sorted(printed) == [rule for rule in rules if rule.startswith(f"{game}.")]
    expect(
        page.locator(
            ".rv-dock, .rv-toast, [data-print], .rv-card button, .rv-stat-block button"
        ).filter(visible=True)
    ).to_have_count(0)
