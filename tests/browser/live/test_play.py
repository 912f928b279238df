"""A GM and two players play on three profiles, through real relays that misbehave."""

import time

import pytest
from playwright.sync_api import expect

from tests.support import outline
from tests.support.live_table import PATIENCE, expect_in_history, expect_live, join, open_table
from tests.support.player import (
    Thumb,
    button,
    chip,
    close_sheet,
    dock,
    engine_ready,
    expect_marks,
    expect_wounds,
    go,
    group,
    hinted,
    panel,
    sheet,
    toast,
    verdict,
    visit,
)
from tests.support.sw import SwPhone, ana, bento, foe

pytestmark = pytest.mark.slow


def row(page, name):
    return group(panel(page), name)


def expect_turn(name, *pages):
    for page in pages:
        expect(row(page, name)).to_have_attribute("aria-current", "true", timeout=PATIENCE)


def tap_at_once(*buttons):
    """Each page taps its button at the same instant of the machine's clock."""
    instant = (time.time() + 2) * 1000
    for each in buttons:
        each.evaluate("(it, at) => { setTimeout(() => it.click(), at - Date.now()); }", instant)


def sit_at_the_mesa(page, link, name):
    thumb = join(page, link, name)
    assert thumb.taps == 2
    thumb.use_physical_dice()
    thumb.open("Mesa")
    return thumb


def hit_the_ogre(thumb, name, *faces):
    page = thumb.page
    with thumb.budget(4 + len(faces)):
        thumb.tap(panel(page).get_by_role("button", name=f"{name} ataca Ogro"))
        thumb.tap(button(sheet(page).locator("footer"), "Rolar"))
        thumb.faces(*faces)
        thumb.tap(hinted(sheet(page), "Aplicar"))
    close_sheet(page)


def test_an_sw_fight_with_the_gm_away_for_a_round_and_a_relay_killed(new_phone, start_relays):
    """The ogre has Proteção 3, Resistência 6 and room for 5 wounds."""
    doomed, _ = start_relays(2)
    gm, first, second = new_phone(), new_phone(), new_phone()
    ogre = foe("Ogro", overrides={"Máximo de ferimentos de Corpo": 5})
    start = SwPhone.of(ana(), bento(), ogre)
    start.on_mesa("Rolar a iniciativa", 5, 4, 3)
    link = open_table(gm, start.export())
    go(gm, "sw/mesa/")
    anas, bentos = sit_at_the_mesa(first, link, "Ana"), sit_at_the_mesa(second, link, "Bento")
    expect(button(panel(first), "Pôr criaturas")).to_have_count(0)

    # A player's hit lands on the GM's foe. Bento reads a rule, and is told without being moved.
    go(second, "sw/dano/")
    hit_the_ogre(anas, "Ana", 4, 5, 5)
    expect_wounds(row(gm, "Ogro"), "1 de 5", "Atordoado")
    expect(sheet(second)).to_be_hidden()

    # The GM's page is closed for a round, and a relay dies in the middle of it.
    gms_phone = gm.context
    gm.close()
    anas.tap(hinted(panel(first), "Próximo turno"))
    expect(dock(second)).to_contain_text("Sua vez, Bento", timeout=PATIENCE)
    doomed.kill()
    bentos.open("Mesa")
    hit_the_ogre(bentos, "Bento", 4, 4, 3)
    bentos.tap(hinted(panel(second), "Próximo turno"))
    expect_turn("Ogro", first, second)
    expect_wounds(row(first, "Ogro"), "2 de 5")

    gm = gms_phone.new_page()
    visit(gm, "sw/mesa/")
    expect_turn("Ogro", gm)
    expect_wounds(row(gm, "Ogro"), "2 de 5", "Atordoado")

    # The ogre's hit lands on Bento's sheet, once Bento has said on his own phone that he takes it.
    gms = Thumb(gm)
    gms.use_physical_dice()
    gms.tap(hinted(panel(gm), "Próximo turno"))
    expect_turn("Ana", first)
    anas.tap(hinted(panel(first), "Próximo turno"))
    expect_turn("Bento", second)
    bentos.tap(hinted(panel(second), "Próximo turno"))
    expect_turn("Ogro", gm)
    gms.tap(hinted(panel(gm), "Sair do atordoamento"))
    gms.faces(6, 5)
    close_sheet(gm)
    gms.tap(panel(gm).get_by_role("button", name="Ogro ataca Bento"))
    gms.tap(button(sheet(gm).locator("footer"), "Rolar"))
    expect(sheet(gm)).to_contain_text("À espera de Bento")
    expect(dock(second)).to_contain_text("Bento escolhe", timeout=PATIENCE)
    second.reload()
    engine_ready(second)
    bentos.tap(button(dock(second), "Responder"), hinted(sheet(second), "Não aparar"))
    expect(button(sheet(gm).locator("footer"), "6")).to_be_visible(timeout=PATIENCE)
    gms.faces(6, 3, 6, 5, 5)
    gms.tap(hinted(sheet(gm), "Aplicar"))
    close_sheet(second)
    for page in (first, second):
        expect_wounds(row(page, "Bento"), "1 de 3", "Atordoado")
    expect_live(gm, first, second)


def test_an_outline_heist_with_taps_at_once_a_wrong_clock_and_a_late_joiner(
    new_phone, start_relays
):
    limited, forgetful = start_relays(2)
    limited.faults.events_per_minute = 6
    gm, first, second = new_phone(), new_phone(), new_phone()
    second.clock.install(time=time.time() + 3600)
    start = outline.playing(outline.sheet("Iara", destreza=2), outline.sheet("Bento"))
    outline.add_clock(start, "Cofre", 8)
    outline.add_secret_clock(start, "Traição", 4)
    link = open_table(gm, start.export())
    gms = Thumb(gm)
    gms.open("Mesa")
    iaras = sit_at_the_mesa(first, link, "Iara")

    # The GM asks for a roll. A 4 at high risk is an effect of 1 and a consequence of 3.
    gms.tap(button(panel(gm), "Pedir uma rolagem a Iara"), hinted(sheet(gm), "alto"))
    gms.tap(hinted(sheet(gm), "Pedir a Iara"))
    close_sheet(gm)
    call = first.locator(".rv-call")
    expect(call).to_contain_text("O mestre pede: Iara · Ação · risco alto", timeout=PATIENCE)
    iaras.tap(button(call, "Rolar"), sheet(first).get_by_role("button", name="DES").first)
    iaras.faces(4, 2)
    expect(verdict(first)).to_have_text("Sucesso parcial")
    expect(toast(gm)).to_contain_text("Iara", timeout=PATIENCE)
    iaras.tap(sheet(first).get_by_role("button", name="Cofre").first)
    close_sheet(first)
    expect_marks(gm, "Cofre", 1)

    # Every relay has forgotten the table when the last player comes, with a clock an hour ahead.
    expect_live(gm, first)
    limited.wipe()
    forgetful.wipe()
    join(second, link, "Bento")
    expect_in_history(second, "O mestre pede: Iara")

    # Three phones roll at the same instant.
    for page in (gm, first, second):
        go(page, "rolagens/")
    first.evaluate("localStorage.clear()")
    first.reload()
    engine_ready(first)
    expect_live(first)
    rolls = [chip(page, "rolar: 2d6+1") for page in (gm, first)]
    tap_at_once(*rolls)
    Thumb(second).tap(chip(second, "rolar: 2d6+1"))
    for page in (gm, first, second):
        expect(verdict(page)).to_be_visible()
        close_sheet(page)
    histories = []
    for page in (gm, first, second):
        expect_in_history(page, "2d6+1", 3)
        texts = page.locator("[data-history] li").filter(has_text="2d6+1").all_inner_texts()
        histories.append(sorted(text.partition("2d6+1")[2] for text in texts))
    assert histories[0] == histories[1] == histories[2]

    for page in (first, second):
        go(page, "outline/mesa/")
        expect(panel(page)).to_contain_text("Cofre")
        expect(panel(page)).not_to_contain_text("Traição")
    expect_live(gm, first, second)
    assert any("rate-limited" in each for each in limited.refusals)
