"""Typed text survives a reload, stops at its limit, and comes back with undo."""

import pytest
from playwright.sync_api import expect

from tests.support.player import Thumb, button, dock, engine_ready, panel, settled, start_from
from tests.support.storage import bia, open_without_engine

pytestmark = pytest.mark.slow


@pytest.fixture
def page(new_phone):
    page = new_phone(reduced_motion="reduce")
    start_from(page, bia(), "outline/ficha/")
    return page


def notes(page):
    return panel(page).get_by_label("Anotações", exact=True)


def test_steady_typing_survives_a_reload_with_or_without_an_engine(page, server):
    notes(page).press_sequentially("Deve ao barão")
    page.reload()
    expect(notes(page)).to_have_value("Deve ao barão")

    open_without_engine(page, server, "outline/ficha/")
    notes(page).press("Control+End")
    notes(page).press_sequentially(" e ao rei")
    page.reload()
    expect(notes(page)).to_have_value("Deve ao barão e ao rei")
    server.resume()
    engine_ready(page)
    settled(page)
    expect(notes(page)).to_have_value("Deve ao barão e ao rei")
    assert page.evaluate("Object.keys(localStorage).filter((key) => key.includes('typed'))") == []


def test_a_line_extended_twice_with_no_engine_is_not_doubled(page, server):
    notes(page).fill("Deve ao barão")
    notes(page).blur()
    settled(page)
    open_without_engine(page, server, "outline/ficha/")
    notes(page).press("Control+End")
    notes(page).press_sequentially(" e ao rei")
    expect(dock(page)).to_contain_text("1 toque espera")
    notes(page).press_sequentially(" de Ouro")
    notes(page).blur()
    server.resume()
    engine_ready(page)
    settled(page)
    expect(notes(page)).to_have_value("Deve ao barão e ao rei de Ouro")


def test_a_field_stops_at_its_limit_and_says_so(page):
    notes(page).fill("a" * 19_995)
    notes(page).press_sequentially("0123456789")
    expect(panel(page).get_by_role("alert")).to_contain_text("limite de 20.000 caracteres")
    page.reload()
    engine_ready(page)
    settled(page)
    expect(notes(page)).to_have_value("a" * 19_995 + "01234")

    panel(page).get_by_text("Corrigir a ficha").tap()
    name = panel(page).get_by_label("Nome", exact=True)
    name.focus()
    page.keyboard.insert_text("b" * 200)
    assert len(name.input_value()) == 100
    expect(panel(page).get_by_role("alert")).to_contain_text("limite de 100 caracteres")
    name.fill("Bia")
    expect(panel(page).get_by_role("alert")).to_have_count(0)


def test_a_reload_a_blur_a_long_pause_and_overwriting_each_start_an_undo_step(page):
    def type_on(text):
        notes(page).press("Control+End")
        notes(page).press_sequentially(text)

    type_on("um")
    expect(button(dock(page), "Desfazer")).to_be_enabled()
    type_on(" e meio")
    page.reload()
    engine_ready(page)
    expect(notes(page)).to_have_value("um e meio")
    type_on(", dois")
    notes(page).blur()
    type_on(", três")
    page.evaluate("() => { const now = Date.now; Date.now = () => now() + 60_000; }")
    type_on(", quatro")
    notes(page).fill("x")
    for text in [
        "um e meio, dois, três, quatro",
        "um e meio, dois, três",
        "um e meio, dois",
        "um e meio",
        "",
    ]:
        Thumb(page).tap(button(dock(page), "Desfazer"))
        expect(notes(page)).to_have_value(text)
