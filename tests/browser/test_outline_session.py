"""Outline at the table: a whole heist, and how many taps each thing takes."""

from contextlib import contextmanager
from types import SimpleNamespace

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.support import outline
from tests.support.axe import small_targets, violations
from tests.support.chromium import ARGS, find_chromium
from tests.support.player import (
    Thumb,
    button,
    character,
    chip,
    close_sheet,
    dock,
    expect_marks,
    go,
    group,
    hinted,
    panel,
    scrolls_sideways,
    sheet,
    start_from,
    status,
    toast,
    verdict,
    visit,
)
from tests.support.problems import Problems


@contextmanager
def browser_with_profile(browser, server, profile):
    """A browser process of its own, which ends with the block."""
    path = find_chromium(SimpleNamespace(chromium=browser.browser_type))
    context = browser.browser_type.launch_persistent_context(
        profile,
        executable_path=path,
        args=ARGS,
        base_url=server.url,
        reduced_motion="reduce",
        **PHONE,
    )
    problems = Problems()
    problems.watch(context, server.origin)
    try:
        yield context.pages[0]
    finally:
        context.close()
    assert problems.errors + problems.foreign_requests == []


def act(thumb, attribute, risk, *faces):
    roll = sheet(thumb.page)
    close_sheet(thumb.page)
    thumb.tap(button(dock(thumb.page), "Rolar"), button(roll, risk), button(roll, attribute))
    thumb.faces(*faces)


def create_bia_from_the_text(thumb):
    page, roll = thumb.page, sheet(thumb.page)
    thumb.tap(page.locator('button[data-roll^="outline: atributos"]'))
    thumb.faces(2, 3, 4, 6, 5, 1)
    thumb.tap(button(roll, "FOR ↔ VON"), button(roll, "Rolar a PA"))
    thumb.faces(2)
    roll.get_by_label("Nome").fill("Bia")
    thumb.tap(button(roll, "Criar personagem"))
    expect(page.locator("h1")).to_contain_text("Ficha")
    expect(character(page)).to_have_text("Bia · PA 2/2 · Bravura 6")


def test_a_heist_from_creation_to_next_week(browser, server, tmp_path):
    with browser_with_profile(browser, server, tmp_path) as page:
        thumb, roll = Thumb(page), sheet(page)
        visit(page, "outline/personagem/")
        thumb.use_physical_dice()
        create_bia_from_the_text(thumb)
        thumb.open("Mesa")
        for name, size in [("Cofre", 4), ("Alarme", 6)]:
            panel(page).get_by_role("textbox").fill(name)
            thumb.tap(button(panel(page), f"{size} segmentos"))

        act(thumb, "DES 2", "médio", 4, 1)
        expect(verdict(page)).to_have_text("Sucesso parcial")
        thumb.tap(hinted(group(roll, "Efeito 1"), "Cofre"))
        thumb.tap(hinted(group(roll, "Consequência 2"), "Alarme"))
        thumb.tap(button(roll, "De novo"))
        thumb.faces(6, 6)
        thumb.tap(hinted(roll, "Cofre"))
        expect(roll).to_contain_text("Cofre 4/4 · Completo")

        act(thumb, "FOR 1", "alto", 2)
        thumb.tap(button(roll, "Resistir"), button(roll, "Aumentar Bravura"), button(roll, "FOR 1"))
        thumb.faces(1, 3)
        thumb.tap(hinted(roll, "Dano"))
        expect(character(page)).to_have_text("Bia · PA 0/2 · Bravura 5")
        act(thumb, "VON 0", "baixo", 6, 1)
        thumb.tap(hinted(roll, "Dano"))
        expect(character(page)).to_contain_text("Derrubado")
        thumb.tap(hinted(roll, "Socorrer"))

        close_sheet(page)
        thumb.open("Ficha")
        thumb.tap(hinted(page, "Prolongado"), button(panel(page), "Avanço"))
        thumb.faces(4, 2, 6, 1, 1, 1)
        thumb.tap(button(roll, "Anotar na ficha de Bia"), hinted(roll, "+1 DES"))

    with browser_with_profile(browser, server, tmp_path) as page:
        thumb = Thumb(page)
        visit(page, "outline/ficha/")
        expect(character(page)).to_have_text("Bia · PA 3/3 · Bravura 6")
        tests = group(panel(page), "Atributos").locator("b")
        expect(tests).to_have_text(["1", "3", "0"])
        thumb.tap(button(dock(page), "Desfazer"))
        expect(tests).to_have_text(["1", "2", "0"])
        thumb.open("Mesa")
        expect_marks(page, "Cofre", 4)
        expect_marks(page, "Alarme", 2)
        go(page, "mesa/historico/")
        expect(page.locator(".rv-history")).to_contain_text("Bia · dano 1 · FOR 0 → −1 · Derrubado")


def test_tap_budgets_on_a_first_visit(new_phone):
    page = new_phone(reduced_motion="reduce", permissions=["clipboard-read", "clipboard-write"])
    thumb, roll = Thumb(page), sheet(page)
    visit(page, "outline/testes/")
    with thumb.budget(1):
        thumb.tap(chip(page, "outline: ação 2 risco médio"))
        expect(roll.locator(".rv-die")).to_have_count(2)
    with thumb.budget(1 + 2):
        thumb.tap(button(roll, "Dados físicos"))
        thumb.faces(4, 1)
        expect(verdict(page)).to_have_text("Sucesso parcial")
    with thumb.budget(1):
        thumb.tap(button(roll, "Compartilhar"))
        expect(toast(page)).to_have_text("Copiado.")
    assert page.evaluate("navigator.clipboard.readText()") == (
        "Ação 2d6 · risco médio · [4, 1] · Sucesso parcial · Efeito 1 · consequência 2"
    )
    thumb.tap(button(roll, "Dados físicos"))
    with thumb.budget(1):
        thumb.tap(button(roll, "De novo"))
    with thumb.budget(1):
        thumb.tap(button(roll, "Desfazer"))
        expect(roll.locator(".rv-steps")).to_contain_text("2d6: 4 e 1.")
    close_sheet(page)
    with thumb.budget(2):
        thumb.tap(page.locator('button[data-roll^="outline: ação //"]'))
        thumb.tap(button(roll.locator("footer"), "3"))
        expect(roll.locator(".rv-die")).to_have_count(3)
    close_sheet(page)

    with thumb.budget(3):
        thumb.open("Ficha")
        thumb.tap(button(page, "Personagem aleatório"))
        expect(character(page)).to_contain_text("Bravura 6")
    first = character(page).inner_text()
    go(page, "outline/")
    with thumb.budget(3):
        thumb.open("Ficha")
        thumb.tap(button(page, "Novo personagem"), button(roll, "Personagem aleatório"))
        expect(character(page)).not_to_have_text(first)
    go(page, "outline/")
    with thumb.budget(2):
        thumb.open("Ficha")
        thumb.tap(button(panel(page), first.split(" · ")[0]))
        expect(character(page)).to_have_text(first)


def bia_with_six_clocks():
    phone = outline.playing(outline.sheet(destreza=2), outline.sheet("Caio"))
    phone.tap("Defensivo", typed="Escudo")
    for name in ("Guardas da muralha norte", "Fuga", "Cerco", "Cofre", "Alarme"):
        outline.add_clock(phone, name, 8)
    return phone.export()


def test_tap_budgets_in_play(new_phone):
    page = new_phone(reduced_motion="reduce")
    thumb, roll, rolar = Thumb(page), sheet(page), button(dock(page), "Rolar")
    start_from(page, bia_with_six_clocks(), "outline/dano/")
    with thumb.budget(2):
        thumb.tap(rolar, button(roll, "DES 2"))
        expect(roll.locator(".rv-die")).to_have_count(2)
    close_sheet(page)
    thumb.use_physical_dice()
    with thumb.budget(4):
        thumb.tap(rolar, button(roll, "alto"), button(roll, "Aumentar Bravura"))
        thumb.tap(button(roll, "DES 2"))
    thumb.faces(5, 1, 1)
    expect(status(page)).to_contain_text("Efeito 1 · consequência 3")
    assert violations(page, "rv-roll-sheet") == []
    with thumb.budget(1):
        thumb.tap(hinted(group(roll, "Efeito 1"), "Cofre"))
        expect(roll).to_contain_text("Cofre 1/8")
    with thumb.budget(2):
        thumb.tap(button(roll, "Resistir"), button(roll, "FOR 1"))
    thumb.faces(1)
    with thumb.budget(1):
        thumb.tap(hinted(roll, "Escudo"))
    with thumb.budget(1):
        thumb.tap(hinted(roll, "Dano"))
        expect(character(page)).to_have_text("Bia · PA 2/4 · Bravura 4")

    act(thumb, "FOR 1", "alto", 1)
    with thumb.budget(3):
        thumb.tap(button(roll, "Resistir"), button(roll, "Aumentar Bravura"), button(roll, "FOR 1"))
    thumb.faces(4, 1)
    with thumb.budget(2):
        thumb.tap(button(roll, "Outro"), hinted(roll, "Fuga"))
        expect(roll).to_contain_text("Fuga 2/8")
    close_sheet(page)

    with thumb.budget(2):
        thumb.open("Ficha")
        thumb.tap(hinted(page, "Curto"))
        expect(character(page)).to_have_text("Bia · PA 4/4 · Bravura 6")
    assert violations(page, "article") == []
    assert small_targets(panel(page).locator("button, input, summary")) == []
    with thumb.budget(2):
        thumb.open("Mesa")
        thumb.tap(button(page, "Marcar Fuga"))
        expect_marks(page, "Fuga", 3)
    with thumb.budget(1):
        thumb.tap(button(page, "Apagar uma marca de Fuga"))
        expect_marks(page, "Fuga", 2)
    with thumb.budget(3 + 6 + 1):
        thumb.open("Ficha")
        thumb.tap(button(panel(page), "Avanço"))
        thumb.faces(4, 1, 6, 1, 1, 1)
        thumb.tap(button(roll, "Anotar na ficha de Bia"), hinted(roll, "+1 VON"))
        expect(character(page)).to_contain_text("PA 5/5")
    close_sheet(page)

    thumb.open("Mesa")
    with thumb.budget(3):
        thumb.tap(button(page, "Criar um relógio"))
        page.keyboard.type("Ogro")
        thumb.tap(page.get_by_role("radio", name="Perigo"), button(page, "6 segmentos"))
        expect_marks(page, "Ogro", 0)
        expect(group(panel(page), "Ogro")).to_contain_text("Perigo")
    expect(page.get_by_role("radio", name="Perigo")).not_to_be_checked()
    go(page, "outline/")
    with thumb.budget(3):
        thumb.open("Mesa")
        thumb.tap(button(page, "Editar Fuga"), button(group(roll, "Corre contra"), "Cerco"))
        expect(group(panel(page), "Cerco")).to_contain_text("Contra Fuga")
    close_sheet(page)

    page.evaluate("scrollTo(0, 0)")
    floor = dock(page).bounding_box()["y"]
    boxes = [each.bounding_box() for each in panel(page).locator(".rv-clock").all()]
    assert [box["y"] + box["height"] <= floor for box in boxes] == [True] * 6
    assert not scrolls_sideways(page)
    assert violations(page, "article") == []
