"""A GM prepares a scene on one device, and starts it on another."""

import pytest
from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.campaign import Phone
from tests.support.player import (
    Thumb,
    button,
    expect_marks,
    go,
    group,
    panel,
    scrolls_sideways,
    settled,
    sheet,
    start_from,
    visit,
)
from tests.support.scenes import flood, scenes_of
from tests.support.sharing import offer
from tests.support.sw import SwPhone, ana, bento

pytestmark = pytest.mark.slow


def test_a_scene_that_was_prepared_last_week_starts_in_three_taps(page):
    start_from(page, SwPhone.of(ana(), bento()).export(), "sw/mesa/")
    thumb = Thumb(page)
    thumb.tap(button(panel(page), "Cenas"))
    sheet(page).get_by_role("textbox", name="Nova cena").fill("A cripta")
    thumb.tap(button(sheet(page), "Criar cena"), sheet(page).get_by_text("Pôr inimigos na cena"))
    bestiary = group(sheet(page), "Bestiário")
    thumb.tap(*(button(bestiary, name) for name in ("Zumbi", "Zumbi", "Ogro")))
    thumb.tap(sheet(page).get_by_label("Reforço: Ogro"))
    expect(sheet(page)).to_contain_text("Com todos de uma vez")
    assert not scrolls_sideways(page)
    assert violations(page) == []
    sheet(page).get_by_role("textbox", name="Anotação só sua").fill("O ogro tem a chave.")

    visit(page, "sw/ataque/")
    settled(page)
    with thumb.budget(3):
        thumb.open("Mesa")
        thumb.tap(button(panel(page), "Cenas"), button(sheet(page), "Pôr em jogo: A cripta"))
    expect(sheet(page)).to_be_hidden()
    expect(panel(page).locator(".rv-row")).to_have_count(4)

    other_tab = page.context.new_page()
    visit(other_tab, "sw/mesa/")
    page.bring_to_front()
    with thumb.budget(1):
        thumb.tap(button(panel(page), "Trazer Ogro"))
    for tab in (page, other_tab):
        expect(panel(tab).locator(".rv-row")).to_have_count(5)
        expect(button(panel(tab), "Trazer Ogro")).to_have_count(0)
    thumb.tap(panel(page).get_by_text("Anotação e fim da cena"))
    expect(panel(page).get_by_text("O ogro tem a chave.")).to_be_visible()


def test_a_scene_comes_by_link_or_from_a_page(page):
    at_home = flood(Phone())
    link = offer(at_home, "scene", scenes_of(at_home, "outline")[0]["id"])["link"]
    visit(page, f"mesa/receber/#{link.partition('#')[2]}")
    expect(page.get_by_text("Esta cena é para o mestre")).to_be_visible()
    expect(page.get_by_text("O barco tem um furo.")).to_be_hidden()
    thumb = Thumb(page)
    thumb.tap(button(page, "Guardar em segredo"))
    expect(panel(page)).to_contain_text("Nenhum relógio na mesa")
    with thumb.budget(2):
        thumb.tap(button(panel(page), "Cenas"), button(sheet(page), "Pôr em jogo: A enchente"))
    expect_marks(page, "Maré", 1)

    go(page, "outline/cena/")
    with thumb.budget(1):
        thumb.tap(button(page, "Pôr em jogo: O sino da barcaça"))
    expect_marks(page, "Alarme", 0)
    expect(button(panel(page), "Trazer Capitã Odete 0/4")).to_be_visible()
