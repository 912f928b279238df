"""A site from `rollerlib new --empty`, with a folder of notes in place of its `docs`."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.author import rollerlib, write
from tests.support.axe import violations
from tests.support.live_table import PATIENCE, expect_in_history, join, open_table
from tests.support.pages_server import BUILD_OPTIONS
from tests.support.player import (
    button,
    chip,
    close_sheet,
    dock,
    expect_marks,
    go,
    panel,
    settled,
    sheet,
    status,
    type_roll,
    visit,
)

pytestmark = pytest.mark.slow

OUR_GAMES = re.compile(r"\b(outline|sw)\b|não (é )?oficial", re.IGNORECASE)
NOTES = {
    "docs/Vila Alta.md": "# Vila Alta\n\nO poço é fundo.\n\n`relógio: 3/12 Ritual`\n",
    "docs/Ermos/Estrada.md": "# Estrada\n\n| d4 | Quem vem |\n|---|---|\n| 1–4 | Um mascate |\n",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("vale")
    assert rollerlib(folder, "new", ".", "--empty").returncode == 0
    shutil.rmtree(folder / "docs")
    run = rollerlib(write(folder, NOTES), "build", *BUILD_OPTIONS)
    assert (run.returncode, run.stderr) == (0, "")
    assert "Aviso" not in run.stdout
    return folder / "site"


def test_no_page_or_index_names_our_games(site):
    files = [*site.rglob("*.html"), *site.rglob("*.json"), site / "manifest.webmanifest"]
    assert site / "guias/jogadores/index.html" in files
    assert [file for file in files if OUR_GAMES.search(file.read_text("utf-8"))] == []


def expect_no_trace_and_no_dead_link(page, server):
    assert not OUR_GAMES.search(page.locator("body").inner_text())
    paths = page.evaluate(
        "[...document.links].filter((a) => a.origin === origin).map((a) => decodeURI(a.pathname))"
    )
    assert [path for path in paths if not server.find(path)] == []


@pytest.mark.expect_errors
def test_dice_tables_clocks_notes_and_search_work_with_the_server_gone(new_phone, server):
    page = new_phone(service_workers="allow")
    visit(page)
    expect(page.locator("html")).to_have_attribute("data-offline", "ready", timeout=PATIENCE)
    server.offline = True
    expect_no_trace_and_no_dead_link(page, server)

    page.locator("article").get_by_role("link", name="Ermos").tap()
    chip(page, "rolar: d4").tap()
    expect(status(page)).to_contain_text("Um mascate")
    type_roll(page, "banana")
    expect(sheet(page)).to_contain_text("Não entendi")
    expect_no_trace_and_no_dead_link(page, server)
    close_sheet(page)

    button(dock(page), "Buscar").tap()
    page.get_by_role("searchbox").fill("poço")
    result = page.locator("[data-search-results] a").first
    expect(result).to_contain_text("Vila Alta")
    expect_no_trace_and_no_dead_link(page, server)
    result.tap()
    button(page, "Pôr na mesa: Ritual").tap()
    dock(page).get_by_role("link", name="Mesa").tap()
    button(panel(page), "Marcar Ritual").tap()
    page.get_by_label("Anotações").fill("A ponte caiu.")
    page.get_by_label("Anotações").blur()
    settled(page)
    page.reload()
    expect_marks(page, "Ritual", 4)
    expect(page.get_by_label("Anotações")).to_have_value("A ponte caiu.")
    expect_no_trace_and_no_dead_link(page, server)
    assert violations(page) == []

    dock(page).get_by_role("link", name="Histórico").tap()
    expect(page.locator("[data-history]")).to_contain_text("Um mascate")
    go(page, "")
    expect(page.get_by_label("Onde você parou")).to_contain_text("Ritual 4/12")


def test_a_live_table_shares_the_clocks_and_the_rolls(new_phone, start_relays, server):
    start_relays(1)
    gm, player = new_phone(), new_phone()
    join(player, open_table(gm))
    to_mesa = button(panel(player), "Ver a Mesa")
    expect(to_mesa).to_be_visible()
    expect_no_trace_and_no_dead_link(player, server)
    to_mesa.tap()
    dock(gm).get_by_role("link", name="Mesa", exact=True).tap()
    panel(gm).get_by_role("textbox", name="Novo relógio").fill("Cerco")
    button(panel(gm), "12 segmentos").tap()
    expect(panel(player).get_by_role("img", name="0 de 12")).to_be_visible(timeout=PATIENCE)
    type_roll(player, "2d6 // Escalar")
    expect_in_history(gm, "Escalar")
