"""A player's page at a live table. The other seats are `Phone`s, and there is no network."""

import pytest
from playwright.sync_api import expect

from tests.support import outline
from tests.support.axe import small_targets, violations
from tests.support.player import (
    Thumb,
    button,
    character,
    close_sheet,
    dock,
    engine_ready,
    go,
    hinted,
    panel,
    settled,
    sheet,
    start_from,
    verdict,
    visit,
)
from tests.support.seats import Table
from tests.support.storage import put, stored
from tests.support.sw import SwPhone, ana, bento, foe

pytestmark = pytest.mark.slow

COUNT_VIBRATIONS = """
  navigator.vibrate = () => { sessionStorage.buzzes = Number(sessionStorage.buzzes ?? 0) + 1; };
"""


def show(page, phone):
    """Make a phone's campaign the page's open one, as a table's new state does."""
    entries = stored(page)
    home = next(each for key, each in entries.items() if key.startswith("campaign/"))
    revision = entries.get("campaign/table", home)["revision"] + 1
    views = {**home["views"], **phone.views}
    record = {**home, "revision": revision, "save": phone.save, "views": views, "lines": 0}
    put(page, {"campaign/table": {**record, "undo": [], "redo": []}, "active": "table"})
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    settled(page)


def call(page):
    return dock(page).locator(".rv-call")


def test_a_player_brings_a_character_from_home_and_rolls_what_the_gm_asks(page):
    thumb, table = Thumb(page), Table(outline.playing(outline.sheet("Iara", destreza=2)))
    outline.add_clock(table.gm, "Cofre", 6, 2)
    start_from(page, outline.playing(outline.sheet("Rute")).export(), "outline/ficha/")
    home = {key: each["save"] for key, each in stored(page).items() if key.startswith("campaign/")}
    show(page, table.join())
    thumb.tap(button(panel(page), "Escolher um personagem da mesa"))
    bring = button(sheet(page), "Trazer Rute, de Minha campanha")
    expect(bring).to_be_visible()
    assert violations(page) == []
    thumb.tap(bring)
    expect(character(page)).to_contain_text("Rute")
    assert {key: stored(page)[key]["save"] for key in home} == home
    close_sheet(page)
    thumb.tap(button(panel(page), "Iara"))
    expect(sheet(page).get_by_role("slider")).to_have_count(0)
    close_sheet(page)

    iara = table.join("Iara")
    table.gm.open("outline.mesa")
    for label in ("Pedir uma rolagem a Iara", "alto", "Pedir a Iara"):
        table.gm.tap(label)
    go(page, "outline/mesa/")
    show(page, iara)
    expect(call(page)).to_contain_text("O mestre pede: Iara · Ação · risco alto")
    with thumb.budget(2):
        thumb.tap(button(call(page), "Rolar"), hinted(sheet(page), "DES 2"))
    expect(verdict(page)).to_be_visible()
    expect(call(page)).to_have_count(0)


def test_a_call_leaves_the_reader_in_place_vibrates_once_and_leads_to_the_choice(page):
    thumb, table = Thumb(page), Table(SwPhone.of(foe(), ana(), bento()))
    player = table.join("Ana")
    page.add_init_script(COUNT_VIBRATIONS)
    start_from(page, SwPhone.of(ana()).export(), "sw/")
    show(page, player)
    page.evaluate("scrollTo(0, 200)")
    table.gm.prepare("ataque", "Zumbi", "Ana")
    table.gm.tap("Rolar")
    show(page, player)
    expect(dock(page).locator("[aria-live]")).to_have_text("Ana escolhe: Zumbi → Ana · Ataque")
    expect(sheet(page)).to_be_hidden()
    assert page.evaluate("scrollY") == 200
    assert violations(page, "rv-dock") == []
    assert small_targets(call(page).get_by_role("button")) == []
    page.reload()
    engine_ready(page)
    thumb.tap(button(call(page), "Responder"))
    expect(sheet(page)).to_contain_text("Ana apara o ataque?")
    assert page.evaluate("sessionStorage.buzzes") == "1"
    thumb.tap(button(sheet(page), "Não aparar"))
    expect(verdict(page)).to_be_visible()

    table.gm.tap("Cancelar")
    table.gm.on_mesa("Rolar a iniciativa", 2, 5, 3)
    show(page, player)
    # The roll sheet is still open, and must not cover the new call.
    expect(call(page)).to_contain_text("Sua vez, Ana")
    button(call(page), "Atacar").tap(trial=True)
    visit(page, "sw/mesa/")
    expect(call(page)).to_have_count(0)
    with thumb.budget(2):
        thumb.tap(panel(page).get_by_title("Alvo: Ana ataca Zumbi"), button(sheet(page), "Rolar"))
    expect(verdict(page)).to_be_visible()
