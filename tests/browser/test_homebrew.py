"""An author's foe and manobra, from their page to a wound."""

import re

from playwright.sync_api import expect

from build_scripts.pages.book import compile_book
from build_scripts.pages.read.sections import to_html
from tests.support.axe import small_targets, violations
from tests.support.player import (
    Thumb,
    button,
    close_sheet,
    dock,
    expect_wounds,
    group,
    hinted,
    panel,
    scrolls_sideways,
    sheet,
    toast,
    verdict,
    visit,
)

PAGE = """# A ponte

`luta: Começar`

`inimigo: Ogro <b>Velho</b>, vilão, Corpo d10, Mente d4, Combate 1, competência Faro 3,
arma Clava d8 duas mãos, armadura 1, tamanho +1 // Foge do fogo.`

`manobra: Golpe Baixo, CE 2, DA -1, DD +1, fica Vulnerável // O alvo manca.`
"""
OGRE = "Ogro <b>Velho</b>"


def publish(page, site):
    """Serve the page at ponte/, in the frame of a built one."""
    body = to_html(compile_book({"ponte.md": PAGE}).pages["ponte.md"])
    frame = (site / "creditos/index.html").read_text("utf-8")
    html = re.sub(
        r"(<article[^>]*>).*(?=</article>)", lambda m: m[1] + body, frame, flags=re.DOTALL
    )
    page.route("**/ponte/", lambda route: route.fulfill(body=html, content_type="text/html"))


def test_a_pages_foe_is_wounded_by_a_pages_manobra(page, site):
    publish(page, site)
    visit(page, "ponte/")
    thumb, form, foe = Thumb(page), sheet(page), group(page, OGRE)
    assert violations(page, "article") == small_targets(foe.get_by_role("button")) == []
    assert not scrolls_sideways(page)
    thumb.use_physical_dice()

    thumb.tap(button(page, "Começar"))
    expect(group(panel(page), "Ana")).to_be_visible()
    page.go_back()
    thumb.tap(button(foe, f"Pôr na mesa: {OGRE} × 3"))
    expect(toast(page)).to_contain_text(f"Na mesa: {OGRE} × 3")
    thumb.tap(dock(page).get_by_role("button", name="Desfazer"))
    thumb.tap(button(foe, f"Pôr na mesa: {OGRE}"))

    thumb.tap(button(page, "Usar Golpe Baixo"), button(group(form, "Alvo"), OGRE))
    switch = hinted(group(form, "Manobra"), "Golpe Baixo")
    for pressed in ("false", "true"):
        thumb.tap(switch)
        expect(switch).to_have_attribute("aria-pressed", pressed)
    thumb.tap(hinted(form, "Todos os resultados"))
    # A Vontade of d8 fails against CE 2 on two faces.
    expect(form.get_by_role("listitem").filter(has_text="Ação perdida")).to_contain_text("25%")
    # Ana's d10 drops to d8 against Proteção 3. Her DD rises to d10: 9 + 5 is 3 over 11.
    expect(form).to_contain_text("CE 2 · DA d8 contra 3 · dano d10+d6 contra 11")
    thumb.tap(button(form, "Rolar"))
    thumb.faces(3, 7, 9, 5, 2)
    # The 7 is an ampliação, whose 2 makes it 5 over: a wound.
    expect(verdict(page)).to_contain_text("1 ferimento")
    step = form.locator("a", has_text="O alvo manca.")
    expect(step).to_have_attribute("href", re.compile("sw/manobras/#improviso$"))
    thumb.tap(hinted(form, "Aplicar"))
    close_sheet(page)

    thumb.open("Mesa")
    expect_wounds(group(panel(page), OGRE), "1 de 4", "Atordoado")
    expect(group(panel(page), "Ana")).to_contain_text("Vulnerável")
    expect(panel(page).get_by_role("group", name=OGRE)).to_have_count(1)
