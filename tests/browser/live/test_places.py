"""Opening, joining and leaving a live table, and what a phone does when the table is in trouble."""

import json
import re
from datetime import UTC, datetime, timedelta
from random import Random
from string import ascii_letters

import pytest
from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.live_table import (
    PATIENCE,
    expect_in_history,
    expect_live,
    invitation,
    join,
    open_table,
)
from tests.support.player import (
    Thumb,
    button,
    character,
    close_sheet,
    dock,
    download,
    engine_ready,
    go,
    group,
    panel,
    scrolls_sideways,
    settled,
    start_from,
    toast,
    type_roll,
    visit,
)
from tests.support.storage import bia
from tests.support.sw import SwPhone, ana, bento, foe

pytestmark = pytest.mark.slow


def fight():
    return SwPhone.of(ana(), foe()).export()


def unfold(page, title):
    page.locator("article summary", has_text=title).tap()


def keep(page, thing):
    """Add a belonging on the Ficha, whose fold stays open."""
    box = panel(page).get_by_role("textbox", name="Novo pertence")
    if not box.is_visible():
        unfold(page, "Pertences")
    box.fill(thing)
    box.press("Enter")
    expect(group(panel(page), thing)).to_be_visible()


def test_a_table_opens_in_two_taps_and_a_player_brings_a_character_in_three(
    new_phone, start_relays
):
    (relay,) = start_relays(1)
    gm, player = new_phone(), new_phone()
    asked_for = []
    gm.on("request", lambda request: asked_for.append(request.url))
    start_from(gm, fight(), "sw/mesa/")
    thumb = Thumb(gm)
    with thumb.budget(2):
        thumb.tap(panel(gm).get_by_role("button", name="Jogar ao vivo"))
        expect(gm.get_by_text("O link é a única tranca")).to_be_visible()
        assert relay.connection_count == 0
        assert not any("transport" in url for url in asked_for)
        expect(gm.locator("html")).not_to_have_attribute("data-live", re.compile("."))
        thumb.tap(button(gm, "Abrir mesa ao vivo"))
    expect_live(gm)
    expect(gm.get_by_role("img", name="Código QR")).to_be_visible()
    assert (violations(gm), scrolls_sideways(gm)) == ([], False)

    start_from(player, SwPhone.of(bento()).export(), "")
    thumb = join(player, invitation(gm))
    assert "#" not in player.url
    thumb.tap(player.get_by_role("button", name="Trazer Bento"))
    assert thumb.taps == 2
    expect(character(player)).to_contain_text("Bento")
    expect(gm.get_by_role("link", name="na mesa. Com Bento")).to_be_visible()
    go(gm, "sw/mesa/")
    expect(group(panel(gm), "Bento")).to_be_visible()

    # The player's own campaign is as it was, and the invitation leads back to the same table.
    go(player, "mesa/campanhas/")
    expect(button(player, "Baixar uma cópia")).to_have_count(2)
    visit(player, "sw/ficha/")
    expect_live(player)
    expect(character(player)).to_contain_text("Bento")


def test_two_tabs_share_one_connection_and_either_may_close(new_phone, start_relays):
    (relay,) = start_relays(1)
    gm, player = new_phone(), new_phone()
    join(player, open_table(gm, fight()), "Ana")
    other_tab = player.context.new_page()
    visit(other_tab, "sw/ficha/")
    expect_live(other_tab)
    keep(player, "Corda")
    keep(other_tab, "Tocha")
    expect_in_history(gm, "guardou", 2)
    assert relay.open_connections == 2
    other_tab.close()
    keep(player, "Giz")
    expect_in_history(gm, "guardou", 3)


def test_a_panel_stays_on_show_when_another_phone_only_rolls(new_phone, start_relays):
    start_relays(1)
    gm, player = new_phone(), new_phone()
    join(player, open_table(gm, bia()))
    go(gm, "outline/mesa/")
    Thumb(gm).tap(button(gm, "Mostrar à mesa"))
    clocks = gm.locator("rv-full-screen .rv-clock")
    expect(clocks).to_have_count(2)
    type_roll(player, "3d20")
    expect(toast(gm)).to_contain_text("3d20", timeout=PATIENCE)
    settled(gm)
    expect(clocks).to_have_count(2)


@pytest.mark.expect_errors
def test_out_of_reach_play_goes_on_and_an_old_change_asks_before_it_stands(new_phone, start_relays):
    (relay,) = start_relays(1)
    gm, player = new_phone(), new_phone()
    join(player, open_table(gm, fight()), "Ana")
    expect_in_history(gm, "Ana entrou em jogo")
    relay.kill()
    expect_live(player, state="offline")
    keep(player, "Corda")
    go(player, "mesa/ao-vivo/")
    expect(player.get_by_role("link", name="links e códigos")).to_be_visible()
    phone = player.context
    player.close()

    relay.restart()
    visit(gm, "sw/ficha/")
    keep(gm, "Tocha")
    expect_live(gm)
    player = phone.new_page()
    player.clock.set_system_time(datetime.now(UTC) + timedelta(minutes=5))
    visit(player, "sw/ficha/")
    expect(dock(player)).to_contain_text("Ana · guardou Corda", timeout=PATIENCE)
    player.reload()
    engine_ready(player)
    Thumb(player).tap(button(dock(player), "Ainda vale"))
    expect(group(panel(gm), "Corda")).to_be_visible(timeout=PATIENCE)
    expect(panel(player).locator("summary", has_text="Pertences")).to_have_text("Pertences: 2")


def test_a_new_link_shuts_the_old_one_out_and_leaving_keeps_a_copy(new_phone, start_relays):
    start_relays(1)
    gm, player = new_phone(), new_phone()
    old_link = open_table(gm, fight())
    join(player, old_link, "Ana")
    keep(player, "Corda")
    expect_in_history(gm, "guardou Corda")
    go(gm, "mesa/ao-vivo/")
    unfold(gm, "Trocar o link")
    Thumb(gm).tap(button(gm, "Criar um link novo"))
    expect(gm.locator("[data-live-link]")).not_to_have_value(old_link)
    new_link = invitation(gm)
    type_roll(gm, "d6 // Só no link novo")
    close_sheet(gm)
    expect_live(gm)
    keep(player, "Tocha")
    expect_live(player)
    expect_in_history(player, "Só no link novo", 0)

    go(player, "mesa/campanhas/")
    backup = json.loads(download(player, player))
    assert set(backup) == {"app", "format", "campaign", "history"}
    go(player, "mesa/ao-vivo/")
    unfold(player, "Sair da mesa")
    Thumb(player).tap(button(player, "Sair e ficar com uma cópia"))
    expect(player.locator("html")).not_to_have_attribute("data-live", re.compile("."))
    go(player, "sw/mesa/")
    expect(button(panel(player), "Pôr criaturas")).to_be_visible()
    expect_in_history(player, "guardou Tocha")

    join(player, new_link)
    expect_in_history(player, "Só no link novo")
    expect_in_history(player, "guardou Tocha", 0)

    unfold(gm, "A campanha de antes da mesa")
    Thumb(gm).tap(button(gm, "Recuperar a cópia"))
    expect(gm.locator("html")).not_to_have_attribute("data-live", re.compile("."))
    go(gm, "sw/ficha/")
    expect(panel(gm).locator("summary", has_text="Pertences")).to_have_text("Pertences")


def test_an_invitation_shows_relays_that_are_not_the_sites_and_a_cut_one_says_so(
    new_phone, start_relays, server
):
    _, others = start_relays(2)
    gm, player = new_phone(), new_phone()
    link = open_table(gm)
    server.replaced["assets/rv/relays.json"] = json.dumps(server.relay_urls[:1]).encode()
    connections = others.connection_count
    visit(player, link[:-5])
    expect(player.get_by_role("alert")).to_contain_text("cortado")
    player.get_by_role("textbox", name="Recebeu um convite").fill(f"Vem jogar! {link}.")
    Thumb(player).tap(button(player, "Ver o convite"))
    expect(player.get_by_role("note")).to_contain_text(others.url.removeprefix("ws://"))
    go(player, "sw/")
    Thumb(player).tap(button(dock(player), "Buscar"))
    player.get_by_role("searchbox").fill(link)
    expect(button(player, "Entrar na mesa")).to_be_visible()
    expect(player.get_by_role("searchbox")).to_be_hidden()
    assert others.connection_count == connections


def test_a_campaign_too_large_for_the_relays_is_told_what_weighs_most(new_phone, start_relays):
    start_relays(1)
    dice = Random(1)
    wordy = [
        foe(name, notes="".join(dice.choices(ascii_letters, k=length)))
        for name, length in (("Lich", 20_000), ("Orc", 19_000), ("Rato", 18_000), ("Urso", 17_000))
    ]
    gm = new_phone()
    start_from(gm, SwPhone.of(ana(), *wordy).export(), "mesa/ao-vivo/")
    Thumb(gm).tap(button(gm, "Abrir mesa ao vivo"))
    expect(dock(gm)).to_contain_text("O que mais pesa: Lich, Orc, Rato.")
    expect_live(gm, state="offline")


@pytest.mark.expect_errors
def test_a_table_whose_script_does_not_load_says_so_and_loads_at_a_tap(page, start_relays):
    start_relays(1)
    open_table(page)
    page.route("**/live-*.js", lambda route: route.abort())
    page.goto("outline/")
    expect_live(page, state="offline")
    expect(dock(page)).to_contain_text("A mesa ao vivo não carregou")
    page.unroute("**/live-*.js")
    button(dock(page), "Carregar").tap()
    expect_live(page)
