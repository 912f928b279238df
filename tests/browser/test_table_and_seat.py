"""Two characters share a phone: each keeps what is theirs, and the GM's secrets stay private."""

import re

from playwright.sync_api import expect

from tests.support import outline
from tests.support.campaign import Phone
from tests.support.player import (
    button,
    close_sheet,
    dock,
    engine_ready,
    group,
    hinted,
    panel,
    settled,
    sheet,
    start_from,
    toast,
    verdict,
    visit,
)


def two_heroes():
    return outline.playing(outline.sheet("Iara", destreza=2), outline.sheet("Bento", destreza=2))


def test_two_paused_rolls_outlive_a_reload_and_each_goes_on_from_the_mesa(page):
    phone = two_heroes()
    phone.roll({"text": "outline: ação DES risco alto", "actor": 1}, 6)
    phone.roll({"text": "outline: ação DES risco alto", "actor": 2}, 1)
    start_from(page, phone.export(), "outline/mesa/")
    page.reload()
    engine_ready(page)

    # Bento's roll is the open one already, so his button changes nothing but what is on show.
    panel(page).get_by_role("button", name=re.compile("^Continuar: Bento")).tap()
    expect(sheet(page).get_by_role("heading").first).to_contain_text("Bento")
    close_sheet(page)
    panel(page).get_by_role("button", name=re.compile("^Continuar: Iara")).tap()
    expect(sheet(page).get_by_role("heading").first).to_contain_text("Iara")
    button(sheet(page), "6").tap()
    expect(verdict(page)).to_have_text("Sucesso crítico")
    close_sheet(page)
    expect(panel(page)).to_contain_text("Rolagem em pausa · Bento")
    expect(panel(page)).to_contain_text("À espera: Iara")


def test_a_change_under_a_paused_roll_opens_nothing_and_the_roll_offers_a_restart(page):
    phone = two_heroes()
    phone.roll({"text": "outline: ação DES risco alto", "actor": 1}, 6)
    start_from(page, phone.export(), "outline/ficha/")
    panel(page).get_by_text("Corrigir a ficha").tap()
    group(panel(page), "DES").get_by_role("button").first.tap()
    expect(toast(page)).to_contain_text("DES")
    expect(sheet(page)).to_be_hidden()

    panel(page).get_by_role("button", name=re.compile("^Continuar: Iara")).tap()
    expect(sheet(page)).to_contain_text("segue com os números do começo")
    button(sheet(page), "Recomeçar a rolagem").tap()
    expect(sheet(page).get_by_role("heading").first).to_contain_text("DES 1")
    expect(sheet(page)).not_to_contain_text("números do começo")


def test_two_tabs_that_both_tap_proximo_turno_pass_one_turn(page):
    phone = Phone()
    phone.tap("Começar a luta de exemplo")
    phone.tap("Rolar a iniciativa", under="Mesa")
    start_from(page, phone.export(), "sw/mesa/")
    other = page.context.new_page()
    # This tab hears nothing of the first, as when the phone has frozen it.
    other.add_init_script("BroadcastChannel.prototype.addEventListener = () => {}")
    other.add_init_script(
        "Object.defineProperty(BroadcastChannel.prototype, 'onmessage', {set() {}})"
    )
    visit(other, "sw/mesa/")
    settled(other)
    hinted(panel(page), "Próximo turno").tap()
    expect(toast(page)).to_contain_text("vez de")
    hinted(panel(other), "Próximo turno").tap()
    expect(toast(other)).to_contain_text("Essa vez já passou.")


def test_a_secret_clock_is_in_no_copied_history_even_when_it_is_undone_and_redone(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone = two_heroes()
    outline.add_clock(phone, "Alarme", 4)
    start_from(page, phone.export(), "outline/mesa/")
    panel(page).get_by_text("Criar um relógio secreto").tap()
    panel(page).get_by_role("textbox").last.fill("Traição")
    button(panel(page), "Secreto de 4").tap()
    expect(toast(page)).to_contain_text("Traição")
    button(dock(page), "Desfazer").tap()
    expect(toast(page)).to_contain_text("Desfeito")
    button(page, "Refazer").first.tap()
    expect(toast(page)).to_contain_text("Refeito")

    visit(page, "mesa/historico/")
    expect(page.locator(".rv-history li").filter(has_text="Traição")).to_have_count(3)
    button(page, "Copiar como texto").tap()
    expect(toast(page)).to_have_text("Copiado.")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "Alarme" in copied
    assert "Traição" not in copied
