"""An Outline result goes from a player's phone to a clock on the GM's."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import outline
from tests.support.axe import violations
from tests.support.campaign import Phone
from tests.support.player import (
    Thumb,
    button,
    dock,
    expect_marks,
    group,
    hinted,
    sheet,
    start_from,
    type_roll,
    visit,
)


@pytest.mark.slow
def test_each_part_of_a_received_result_lands_in_one_tap_and_only_once(new_phone):
    player = new_phone(reduced_motion="reduce", permissions=["clipboard-read", "clipboard-write"])
    start_from(player, outline.playing(outline.sheet()).export(), "outline/ficha/")
    sender = Thumb(player)
    sender.use_physical_dice()
    type_roll(player, "outline: ação DES risco médio")
    sender.faces(4)
    sender.tap(
        button(sheet(player), "Link e código QR"),
        button(player.locator("rv-share dialog"), "Copiar o link"),
    )
    link = player.evaluate("navigator.clipboard.readText()")

    clocks = Phone()
    outline.add_clock(clocks, "Cerco", 6, 1)
    page = new_phone(reduced_motion="reduce")
    start_from(page, clocks.export(), "outline/relogios/")
    thumb, dialog = Thumb(page), page.locator("rv-share dialog")
    thumb.tap(button(page, "Pôr na mesa: Fuga"))

    visit(page, link)
    to_fuga = hinted(group(dialog, "Efeito 1"), "Fuga")
    expect(to_fuga).to_contain_text("2 → 3/6")
    assert violations(page, "rv-share") == []
    with thumb.budget(1):
        thumb.tap(to_fuga)
        expect(dialog).to_contain_text("O efeito desta rolagem já foi resolvido aqui.")
    with thumb.budget(1):
        thumb.tap(hinted(group(dialog, "Consequência 2"), "Cerco"))
        expect(page).to_have_url(re.compile("outline/mesa/$"))
        expect_marks(page, "Fuga", 3)
        expect_marks(page, "Cerco", 3)
    expect(page.locator("article")).to_contain_text("Contra Cerco")

    thumb.tap(button(dock(page), "Desfazer"))
    expect_marks(page, "Cerco", 1)
    visit(page, link)
    expect(hinted(group(dialog, "Consequência 2"), "Cerco")).to_contain_text("1 → 3/6")
    expect(group(dialog, "Efeito 1")).to_have_count(0)
