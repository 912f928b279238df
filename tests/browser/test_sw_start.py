"""From nothing to a first SW attack, and how many taps a hero or a foe takes."""

import pytest
from playwright.sync_api import expect

from tests.support.axe import small_targets, violations
from tests.support.player import (
    Thumb,
    button,
    character,
    close_sheet,
    engine_ready,
    go,
    group,
    hinted,
    panel,
    scrolls_sideways,
    sheet,
    verdict,
    visit,
)

pytestmark = pytest.mark.slow


def test_a_new_profile_attacks_a_minotaur_with_a_ready_hero_in_under_ten_taps(page):
    thumb = Thumb(page)
    visit(page)
    with thumb.budget(9):
        thumb.tap(page.locator(".rv-games").get_by_role("link", name="SW"))
        expect(page.locator("h1")).to_contain_text("SW")
        with thumb.budget(2):
            thumb.open("Ficha")
            thumb.tap(button(panel(page), "Jogar com Brenna"))
        expect(character(page)).to_contain_text("Brenna")
        with thumb.budget(3):
            thumb.open("Mesa")
            thumb.tap(button(panel(page), "Pôr criaturas"), button(sheet(page), "+1 Minotauro"))
        thumb.tap(hinted(sheet(page), "Atacar"))
        expect(sheet(page)).to_contain_text("Minotauro")
        thumb.tap(button(sheet(page).locator("footer"), "Rolar"))
    expect(verdict(page)).to_be_visible()
    expect(sheet(page)).to_contain_text("Brenna")


def test_ones_own_hero_takes_eight_taps_and_outlives_a_reload_in_the_middle(page):
    thumb = Thumb(page)
    visit(page, "sw/")
    with thumb.budget(8):
        thumb.open("Ficha")
        panel(page).get_by_placeholder("Nome do herói").fill("Lia")
        thumb.tap(button(panel(page), "Combatente"))
        measure = sheet(page).get_by_text("Fere um zumbi")
        before = measure.inner_text()
        thumb.tap(button(sheet(page), "Aumentar Corpo"), button(sheet(page), "Aumentar Atenção"))
        expect(measure).not_to_have_text(before, use_inner_text=True)
        thumb.tap(*(hinted(sheet(page), name) for name in ("Adaga", "Broquel", "Cota de Malha")))
        expect(sheet(page).get_by_text("4 de 4", exact=True)).to_be_visible()
        assert violations(page) == small_targets(sheet(page).get_by_role("button")) == []
        assert not scrolls_sideways(page)
        thumb.tap(button(sheet(page), "Pronto"))
    expect(sheet(page)).to_be_hidden()
    page.reload()
    expect(character(page)).to_contain_text("Lia")
    expect(group(panel(page), "Adaga")).to_contain_text("dano d10+d4")


def test_the_pages_give_a_hero_gear_and_foes_and_a_second_tab_follows(page):
    thumb = Thumb(page)
    visit(page, "sw/herois/")
    other = page.context.new_page()
    other.goto("sw/mesa/")
    thumb.tap(button(page, "Jogar com Tomé"))
    expect(page.locator("h1")).to_contain_text("Ficha")
    go(page, "sw/equipamento/")
    thumb.tap(button(page, "Pôr na ficha: Arco"))
    thumb.open("Ficha")
    expect(group(panel(page), "Arco")).to_be_visible()

    thumb.tap(button(panel(page), "Usar Mãos que Curam"), button(sheet(page), "Aumentar PE na CE"))
    thumb.tap(sheet(page).locator("footer [data-style=primary]"))
    expect(button(sheet(page), "Rolar Mãos que Curam")).to_be_visible()
    close_sheet(page)
    page.reload()
    engine_ready(page)
    expect(button(panel(page), "Rolar Mãos que Curam")).to_be_visible()

    thumb.open("Mesa")
    thumb.tap(button(panel(page), "Pôr criaturas"))
    line = sheet(page).get_by_role("textbox", name="Colar uma linha")
    line.fill("`inimigo: Troll, vilão, Corpo d12 // Teme o <fogo>.`")
    line.press("Enter")
    for name in ("Tomé", "Troll"):
        expect(group(panel(other), name)).to_be_visible()
