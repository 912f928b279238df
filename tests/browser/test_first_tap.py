"""A first tap answers from a reply table, whatever the engine is doing."""

import html
import json
import re

import pytest
from playwright.sync_api import expect

from rollerlib.api import handle_json
from rollerlib.authoring import reply_table
from tests.support.player import (
    button,
    chip,
    close_sheet,
    dock,
    engine_ready,
    load_dice,
    settled,
    sheet,
    status,
    verdict,
    visit,
)

ACAO = "outline: ação 2 risco médio"
WASM = (".wasm",)
NOTE_EMPTY_SHEET = """new MutationObserver(() => {
  if (document.querySelector("rv-panel [data-layout=welcome]")) window.sawEmptySheet = true;
}).observe(document, { subtree: true, childList: true })"""


def history(page):
    page.goto("mesa/historico/")
    engine_ready(page)
    settled(page)
    return page.locator(".rv-history li span")


@pytest.mark.expect_errors
def test_with_the_wasm_blocked_a_tap_gets_its_verdict_and_a_reload_loses_nothing(page, server):
    server.blocked = WASM
    page.goto("outline/testes/")
    expect(page.locator("html")).to_have_attribute("data-engine", "failed")
    load_dice(page, 1, 5, 6, 6, 2, 3, 2)
    chip(page, ACAO).tap()
    expect(verdict(page)).to_have_text("Sucesso parcial")
    expect(sheet(page).locator(".rv-steps")).to_contain_text("Vale o maior, 5")
    button(sheet(page), "De novo").tap()
    expect(status(page)).to_have_attribute("data-outcome", "critico")
    close_sheet(page)
    chip(page, "outline: resistência // Resistir a uma consequência").tap()
    button(sheet(page).locator("footer"), "3").tap()
    expect(verdict(page)).to_have_text("Não reduz")
    page.reload()
    expect(status(page)).to_have_attribute("data-outcome", "falha")

    server.blocked = ()
    lines = history(page)
    expect(lines).to_have_count(3)
    for line, faces in zip(lines.all(), ("[3, 2, 2]", "[6, 6]", "[5, 1]"), strict=True):
        expect(line).to_contain_text(faces)
    expect(status(page)).to_have_attribute("data-outcome", "falha")


def test_the_engine_takes_over_the_same_roll_and_offers_its_next_steps(page, server):
    server.stalled = WASM
    page.goto("outline/testes/")
    other = page.context.new_page()
    other.goto("outline/")
    page.bring_to_front()
    load_dice(page, 2, 3)
    chip(page, ACAO).tap()
    expect(verdict(page)).to_have_text("Falha")
    expect(status(other)).to_have_attribute("data-outcome", "falha")
    shown = status(page).locator("> *").element_handle()
    server.resume()
    expect(button(sheet(page), "Resistir")).to_be_visible()
    assert shown.evaluate("node => node.isConnected"), "It must not be announced again."
    engine_ready(other)
    expect(history(page)).to_have_count(1)


def test_past_the_tables_edge_the_engine_gets_the_same_faces(page, server):
    server.stalled = WASM
    page.goto("sw/testes/")
    load_dice(page, 8, 8, 8)
    chip(page, "sw: teste d8 cd 4 // d8 contra CD 4").tap()
    expect(sheet(page).get_by_role("progressbar")).to_be_visible()
    expect(status(page)).to_have_count(0)
    server.resume()
    expect(sheet(page).locator(".rv-steps")).to_contain_text("8 + 8 + 8 +")


def test_a_tap_whose_table_never_comes_is_kept_for_the_engine(page, server):
    server.stalled = (*WASM, "/replies/")
    page.goto("outline/")
    chip(page, ACAO).tap()
    expect(sheet(page).get_by_role("progressbar")).to_be_visible()
    server.resume()
    expect(verdict(page)).to_be_visible()
    expect(history(page)).to_have_count(1)


def hold_tables(page):
    """Keep back the reply tables."""
    held = []

    def hold(route):
        held.append(route)

    page.route("**/replies/**", hold)
    return held


def test_two_taps_whose_tables_come_after_the_engine_are_both_played_in_order(page, server):
    server.stalled = WASM
    held = hold_tables(page)
    page.goto("outline/testes/")
    chip(page, ACAO).tap()
    chip(page, "outline: resistência 2").dispatch_event("click")
    server.resume()
    engine_ready(page)
    settled(page)
    for route in held:
        route.continue_()
    expect(sheet(page).get_by_role("heading").first).to_contain_text("Resistência")
    expect(button(dock(page), "Desfazer")).to_have_attribute("title", re.compile("Resistência"))
    button(sheet(page), "Desfazer").tap()
    expect(button(sheet(page), "Desfazer")).to_have_attribute("title", re.compile("Ação"))
    button(sheet(page), "Desfazer").tap()
    expect(status(page)).to_have_count(0)


def test_a_tap_behind_one_that_needs_the_engine_shows_its_progress(page, server):
    server.stalled = WASM
    page.goto("outline/relogios/")
    button(page, "Pôr na mesa: Fuga").tap()
    page.locator("a[href$='/testes/']").first.dispatch_event("click")
    # The page that is being left has the same chip.
    expect(page.get_by_role("heading", level=1)).to_contain_text("Testes")
    chip(page, ACAO).tap()
    expect(sheet(page).get_by_role("progressbar")).to_be_visible()
    server.resume()
    expect(verdict(page)).to_be_visible()
    expect(history(page)).to_contain_text(["Ação", "Fuga"])


def test_a_table_is_not_used_where_a_sheet_would_change_the_answer(page):
    visit(page, "outline/ficha/")
    button(page, "Personagem aleatório").tap()
    expect(page.locator("rv-dock")).to_contain_text("Bravura 6")
    page.add_init_script("window.Worker = class { postMessage() {} terminate() {} }")
    page.goto("outline/testes/")
    expect(page.locator("rv-dock")).to_contain_text("Bravura 6")
    chip(page, "outline: ação // Fazer um Teste de Ação").tap()
    expect(sheet(page).get_by_role("progressbar")).to_be_visible()
    expect(sheet(page).locator("footer button")).to_have_count(0)


@pytest.mark.slow
def test_the_home_pages_attack_needs_the_engine_only_past_its_tables_edge(page, server):
    server.stalled = WASM
    page.goto("")
    load_dice(page, 6, 7, 5, 8, 8, 8)
    page.get_by_role("button", name="Golpear o minotauro").tap()
    # 7 + 5 is one ampliação over Resistência 8.
    expect(verdict(page)).to_have_text("1 ferimento")
    button(sheet(page), "De novo").tap()
    expect(sheet(page).get_by_role("progressbar")).to_be_visible()
    server.resume()
    expect(sheet(page).locator(".rv-steps")).to_contain_text("8 + 8 +")
    expect(history(page).last).to_contain_text("[6] [7, 5]")


def test_a_verdict_needs_neither_materials_script_nor_the_live_tables(page, server):
    server.stalled = ("/javascripts/bundle", *WASM)
    page.goto("outline/testes/", wait_until="domcontentloaded")
    chip(page, ACAO).tap()
    expect(verdict(page)).to_be_visible()
    asked = [path for _, path in server.requests]
    assert len(asked) == len(set(asked))
    assert not [path for path in asked if "/live-" in path or "/transport-" in path]
    # The page's head and its script have opened the same database.
    assert page.evaluate("async () => (await indexedDB.databases()).length") == 1
    server.resume()
    page.wait_for_load_state()


@pytest.mark.slow
def test_an_empty_sheet_takes_a_tap_before_the_engine_and_is_never_shown_again(page, server):
    server.stalled = WASM
    page.add_init_script(NOTE_EMPTY_SHEET)
    page.goto("outline/ficha/")
    button(page, "Personagem aleatório").tap()
    expect(page.locator("rv-panel").get_by_role("progressbar")).to_be_visible()
    assert page.evaluate("window.sawEmptySheet")
    page.reload()
    expect(dock(page)).to_contain_text("1 toque espera")
    server.resume()
    expect(dock(page)).to_contain_text("Bravura 6")
    assert not page.evaluate("window.sawEmptySheet")
    page.reload()
    expect(page.locator("rv-panel")).to_contain_text("Bravura")
    assert not page.evaluate("window.sawEmptySheet")


@pytest.mark.slow
def test_an_empty_mesa_stays_while_its_notes_are_typed(page, server, site):
    # This is the Mesa of a site with no game, and the only empty panel that has a field.
    reply = json.loads(handle_json('{"op": "view", "panels": ["livre.mesa"]}'))
    free_mesa = html.escape(json.dumps(reply["views"]["panels"]["livre.mesa"]))
    built = (site / "sw/mesa/index.html").read_text("utf-8")
    body = re.sub(r'data-empty=".*?"', lambda _: f'data-empty="{free_mesa}"', built)
    page.route("**/sw/mesa/", lambda route: route.fulfill(content_type="text/html", body=body))
    server.stalled = WASM
    page.goto("sw/mesa/")
    notes = page.get_by_label("Anotações", exact=True)
    notes.press_sequentially("A ponte")
    expect(dock(page)).to_contain_text("1 toque espera")
    page.keyboard.type(" caiu")
    expect(notes).to_have_value("A ponte caiu")
    page.reload()
    expect(notes).to_have_value("A ponte caiu")


def test_a_panel_drawn_before_the_definitions_gets_its_links_to_our_readings(page, server):
    server.stalled = ("notes.json",)
    page.goto("mesa/decisoes/")
    expect(page.locator("rv-panel span.rv-ruling").first).to_be_attached()
    server.resume()
    expect(page.locator("rv-panel a.rv-ruling").first).to_be_attached()
    expect(page.locator("rv-panel span.rv-ruling")).to_have_count(0)


def test_every_empty_panel_in_the_site_is_the_engines(site):
    catalog = (site / "assets/rv/catalog.json").read_text("utf-8")
    for address in ("outline/ficha", "outline/mesa", "sw/ficha", "sw/mesa", "mesa/decisoes"):
        page_html = (site / address / "index.html").read_text("utf-8")
        ((name, shipped),) = re.findall(r'data-view="(.*?)" data-empty="(.*?)"', page_html)
        reply = json.loads(handle_json('{"op": "view"}', catalog))
        assert json.loads(html.unescape(shipped)) == reply["views"]["panels"][name]


def test_every_table_in_the_site_is_the_engines(site):
    files = list((site / "assets/rv/replies").rglob("*.json"))
    tables = [json.loads(file.read_text("utf-8")) for file in files]
    with_rows = [table for table in tables if "rows" in table]
    assert len(with_rows) > 20
    for shipped in with_rows:
        draft = shipped["form"]["ready"]
        fresh = reply_table(draft["text"], draft["table"])
        assert shipped["rows"] == fresh["rows"]
