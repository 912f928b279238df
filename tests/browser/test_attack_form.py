"""The attack form on a phone: what fits, what stays put, and how many taps things take."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_odds import SPY, odds, priced
from tests.support.axe import small_targets, violations
from tests.support.chromium import PHONE
from tests.support.player import (
    Thumb,
    button,
    close_sheet,
    dock,
    group,
    hinted,
    scrolls_sideways,
    sheet,
    start_from,
    type_roll,
)
from tests.support.sw import BOW, SwPhone, ana, bento, foe

pytestmark = pytest.mark.slow


def open_attack(page, phone):
    start_from(page, phone.export(), "mesa/historico/")
    thumb = Thumb(page)
    thumb.tap(button(dock(page), "Rolar"))
    return thumb


def best(page):
    return group(sheet(page), "Manobra").locator(".rv-option-words > b")


def pick(page, label):
    return sheet(page).get_by_role("button", name=f"{label}: ")


def is_clear_of_the_footer(page, control):
    box, footer = control.bounding_box(), sheet(page).locator("footer").bounding_box()
    return box["y"] + box["height"] <= footer["y"] + 1


def test_the_form_fits_one_screen_and_each_choice_is_one_tap(page):
    foes = [foe(f"Zumbi {at}", "Flanqueado") for at in range(1, 9)]
    thumb, form = open_attack(page, SwPhone.of(ana(), bento(), *foes)), sheet(page)
    priced(page)
    expect(best(page)).to_have_text(["Ataque Poderoso", "Investida", "Ataque Selvagem"])
    expect(form).to_contain_text("Flanqueado: Proteção 3 → 1")
    before = odds(page).locator("b").inner_text()
    promised = hinted(form, "Ataque Poderoso").locator(".rv-option-chance").inner_text()

    with thumb.budget(1):
        thumb.tap(hinted(form, "Ataque Poderoso"))
    expect(odds(page)).to_contain_text(f"{before} → {promised} de ferir")
    # A Vontade of d8 fails against CE 2 on two faces.
    expect(odds(page)).to_contain_text("25% de perder a ação")
    with thumb.budget(1):
        thumb.tap(hinted(form, "Zerar a CE com 1 PE"))
    expect(odds(page)).not_to_contain_text("perder a ação")
    with thumb.budget(1):
        thumb.tap(button(group(form, "Alvo"), "Zumbi 3"))
    expect(pick(page, "Alvo")).to_contain_text("Zumbi 3")
    assert form.locator(".rv-sheet-body").evaluate("body => body.scrollTop") == 0
    assert is_clear_of_the_footer(page, button(form, "Todas"))

    thumb.tap(button(form, "Todas"))
    expect(hinted(form, "Mirar")).to_contain_text("Ana não passou uma rodada mirando")
    expect(hinted(form, "Derrubar")).to_contain_text("%")
    thumb.tap(hinted(form, "Provocar"), button(form, "Todas"))
    expect(best(page).last).to_have_text("Provocar")

    with thumb.budget(2):
        thumb.tap(form.get_by_text("Trocar quem rola"), button(group(form, "Quem rola"), "Bento"))
    expect(form.get_by_role("heading", level=2)).to_have_text("Ataque de Bento")


def test_the_odds_replace_a_poor_manobra_unless_the_player_has_begun_to_tick(page):
    phone = SwPhone.of(ana(), foe())
    # The Vontade rolls a 2, and the action is lost.
    phone.play('ataque com "Golpe Caro" (ce 12, da -2)', 2)
    page.add_init_script(SPY)
    page.add_init_script("window.held = []")
    open_attack(page, phone)
    first = ["Golpe Caro", "Ataque Poderoso", "Investida"]
    expect(best(page)).to_have_text(first)
    page.wait_for_function("held.length === 1")
    page.evaluate("release()")
    priced(page)
    expect(best(page).first).not_to_have_text("Golpe Caro")
    assert best(page).all_inner_texts()[1:] == first[1:]

    page.evaluate("window.held = []")
    type_roll(page, "sw: ataque vulnerável")
    page.wait_for_function("held.length === 1")
    hinted(sheet(page), "Investida").tap()
    page.evaluate("release()")
    priced(page)
    expect(hinted(sheet(page), "Investida")).to_have_attribute("aria-pressed", "true")
    expect(best(page)).to_have_text(first)


def test_a_player_names_a_target_and_does_without_anothers_numbers(page):
    thumb, form = open_attack(page, SwPhone.of(ana())), sheet(page)
    for name in ("Ogro", "Lobo"):
        thumb.tap(pick(page, "Alvo"), button(form, "Aumentar Proteção"))
        form.get_by_role("textbox", name="Nome").fill(name)
        thumb.tap(button(form, "Guardar o alvo"))
        expect(pick(page, "Alvo")).to_contain_text(name)
        close_sheet(page)
        thumb.tap(button(dock(page), "Rolar"))
    with thumb.budget(1):
        thumb.tap(button(group(form, "Alvo"), "Ogro"))
    expect(pick(page, "Alvo")).to_have_accessible_name("Alvo: Ogro Prot. 6 · Resist. 8")
    assert is_clear_of_the_footer(page, button(form, "Todas"))

    thumb.tap(button(form, "Não sei os números do alvo"), hinted(form, "Ataque Poderoso"))
    priced(page)
    expect(form).not_to_contain_text("%")
    expect(odds(page)).to_contain_text("CE 2 · DA d6 · dano d10+d6")


@pytest.mark.parametrize(("width", "text_size"), [(320, "125%"), (360, "250%")])
def test_the_form_holds_long_names_large_text_and_twenty_creatures(new_phone, width, text_size):
    page = new_phone(viewport={**PHONE["viewport"], "width": width}, reduced_motion="reduce")
    hero = ana(weapons=[{"name": "E" * 40}, BOW]) | {"name": "A" * 40}
    foes = [foe("Z" * 40, "Exposto"), *(foe(f"Zumbi {at}") for at in range(18))]
    thumb, form = open_attack(page, SwPhone.of(hero, *foes)), sheet(page)
    # The site's own text size is 125%.
    page.evaluate("size => { document.documentElement.style.fontSize = size }", text_size)
    for opener in (pick(page, "Arma e dados"), pick(page, "Alvo"), button(form, "Todas")):
        thumb.tap(opener)
        priced(page)
        assert not scrolls_sideways(page)
        assert small_targets(form.get_by_role("button")) == []
        for scheme in ("slate", "default"):
            page.evaluate("scheme => { document.body.dataset.mdColorScheme = scheme }", scheme)
            assert violations(page, "rv-roll-sheet") == []
    expect(button(form, "Rolar")).to_be_in_viewport(ratio=1)
