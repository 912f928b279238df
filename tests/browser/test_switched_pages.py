"""The rules' pages show the numbers of the open campaign's switches."""

import pytest
from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.player import Thumb, button, dock, go, group, scrolls_sideways, visit

pytestmark = pytest.mark.slow


def shows(locator, text):
    expect(locator).to_contain_text(text, use_inner_text=True)


def notes(within):
    return within.locator(".rv-decision:visible")


def decide(page, *options):
    visit(page, "mesa/decisoes/")
    Thumb(page).tap(*(button(page, option) for option in options))


def test_a_card_follows_another_tab_an_undo_and_a_change_of_campaign(page):
    page.goto("sw/tabela-rapida/")
    agarrar = page.locator(".rv-card").filter(has=page.get_by_role("link", name="Agarrar"))
    shows(agarrar, "CE 3")
    expect(notes(page)).to_have_count(0)

    other = page.context.new_page()
    decide(other, "Vale a tabela")
    shows(agarrar, "CE 6")
    expect(agarrar).not_to_contain_text("CE 3", use_inner_text=True)
    assert not scrolls_sideways(page)
    assert violations(page, ".rv-cards") == []

    Thumb(other).tap(button(dock(other), "Desfazer"))
    shows(agarrar, "CE 3")
    Thumb(other).tap(button(other, "Vale a tabela"))
    shows(agarrar, "CE 6")

    go(other, "mesa/campanhas/")
    other.get_by_role("textbox", name="Nova campanha").fill("Outra")
    Thumb(other).tap(button(other, "Criar campanha"))
    shows(agarrar, "CE 3")
    Thumb(other).tap(button(other, "Abrir"))
    notes(agarrar).tap()
    expect(page.locator("h1")).to_contain_text("Decisões da mesa")


@pytest.mark.expect_errors
def test_a_reload_with_no_engine_shows_and_prints_the_tables_numbers(page, server):
    decide(page, "4, a metade", "Sempre falham")
    go(page, "guias/marcas/")
    # The ogre's Fibra is a d10.
    shows(group(page, "Ogro"), "Fibra d10\nResistência 5")

    server.blocked = (".wasm",)
    page.route("**/engine-*/**", lambda route: route.abort())
    page.reload()
    shows(group(page, "Ogro"), "Fibra d10\nResistência 5")
    expect(page.locator("html")).not_to_have_attribute("data-engine", "ready")

    go(page, "sw/testes/")
    expect(page.get_by_role("img", name="Chance de passar")).to_contain_text("d4, 25%; d6, 33%")
    page.locator('article a[data-ruling="S1"]').first.tap()
    note = page.get_by_role("note")
    shows(note, "Empates: Sempre falham")
    expect(note.get_by_role("link", name="Decisões da mesa")).to_be_visible()

    go(page, "sw/")
    page.evaluate("() => { window.print = () => {} }")
    page.locator('[data-print="book"]').tap()
    page.emulate_media(media="print")
    shows(page.locator(".rv-book"), "Resistência de um d8: 4, a metade")
    expect(notes(page.locator(".rv-book .rv-chart"))).to_have_count(1)


@pytest.mark.expect_errors
def test_a_reload_with_no_signal_keeps_the_tables_numbers(new_phone, server):
    page = new_phone(service_workers="allow")
    decide(page, "O dado da arma")
    expect(page.locator("html")).to_have_attribute("data-offline", "ready", timeout=90_000)
    go(page, "sw/formas/")
    server.offline = True
    page.context.set_offline(True)
    page.reload()
    shows(page.locator("article"), "DD +1\nnível\nDado da arma +1\nnível")


def test_without_javascript_a_card_has_the_default_numbers_alone(new_phone):
    page = new_phone(java_script_enabled=False)
    page.goto("sw/agarrar/")
    shows(page.locator("article"), "CE 3")
    expect(page.locator("article")).not_to_contain_text("CE 6", use_inner_text=True)
    expect(notes(page)).to_have_count(0)
