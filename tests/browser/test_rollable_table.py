"""An author's table, rolled before the engine arrives and again once it has."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.player import (
    button,
    choose_file,
    download,
    engine_ready,
    go,
    load_dice,
    settled,
    sheet,
    status,
)

BY_FACE = ["Ninguém à vista"] * 3 + ["Um mascate perdido"] * 2 + ["1d4 lobos famintos"]


@pytest.mark.expect_errors
def test_a_table_answers_at_once_lights_its_row_and_rolls_again_from_any_page(page, server):
    server.blocked = (".wasm",)
    page.goto("guias/marcas/")
    expect(page.locator("html")).to_have_attribute("data-engine", "failed")
    load_dice(page, 5)
    page.locator("button[data-table]").first.tap()
    expect(status(page)).to_have_attribute("data-outcome", "5")
    expect(sheet(page).locator(".rv-verdict-detail")).to_have_text("Um mascate perdido")
    expect(page.locator("tr.rv-rolled")).to_have_text(["4–5 Um mascate perdido"])

    server.blocked = ()
    page.reload()
    engine_ready(page)
    go(page, "mesa/historico/")
    lines = page.locator(".rv-history li span")
    expect(lines).to_have_text(["Tabela que rola · [5] · 5 · Um mascate perdido"])
    button(page, "Ver a última rolagem").tap()
    button(sheet(page), "De novo").tap()
    settled(page)
    expect(lines).to_have_count(2)
    total = int(status(page).get_attribute("data-outcome"))
    expect(sheet(page).locator(".rv-verdict-detail")).to_have_text(BY_FACE[total - 1])

    # An imported outcome is any text, and must not be read as a selector.
    go(page, "mesa/campanhas/")
    file = json.loads(download(page, page.locator("article")))
    file["campaign"]["seat"]["last"]["outcome"] = forged = '0"], [data-totals~="1'
    choose_file(page, json.dumps(file).encode())
    button(page, "Importar").tap()
    expect(status(page)).to_have_attribute("data-outcome", forged)
    go(page, "guias/marcas/")
    expect(page.locator("tr.rv-rolled")).to_have_count(0)


@pytest.mark.expect_errors
def test_dice_in_prose_and_in_a_result_roll_before_the_engine_arrives(page, server):
    server.blocked = (".wasm",)
    page.goto("guias/marcas/")
    expect(page.locator("html")).to_have_attribute("data-engine", "failed")
    chip = page.locator("button.rv-dice", has_text="2d6+1")
    lines = chip.evaluate(
        """(chip) => {
            const paragraph = chip.closest("p");
            return paragraph.clientHeight / parseFloat(getComputedStyle(paragraph).lineHeight);
        }"""
    )
    assert lines == pytest.approx(round(lines), abs=0.03)
    load_dice(page, 4, 2)
    chip.tap()
    expect(status(page)).to_have_attribute("data-outcome", "7")
    button(sheet(page), "Fechar").tap()

    load_dice(page, 6)
    page.locator("button[data-table]").first.tap()
    expect(button(sheet(page), "1d4")).to_be_visible()
    server.blocked = ()
    page.reload()
    engine_ready(page)
    button(page, "Ver a última rolagem").tap()
    expect(sheet(page).locator(".rv-odds-rows li").first).to_have_text("1–3 Ninguém à vista 50%")
    button(sheet(page), "1d4").tap()
    expect(sheet(page).locator("h2")).to_have_text("1d4")
    expect(sheet(page).locator(".rv-verdict-detail")).to_have_text("1d4 lobos famintos")
