"""Nothing is lost: undo, reloads, tabs, files, and storage that fails."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support import outline
from tests.support.player import (
    Thumb,
    button,
    character,
    choose_file,
    close_sheet,
    dock,
    download,
    engine_ready,
    expect_marks,
    filled_pip,
    go,
    group,
    hinted,
    panel,
    scrolls_sideways,
    settled,
    sheet,
    start_from,
    status,
    toast,
    type_roll,
    verdict,
    visit,
)
from tests.support.storage import HOLD_REQUESTS, bia, stored

ASKS_BEFORE_LEAVING = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"


def saved(page):
    everything = stored(page)
    return everything[f"campaign/{everything.get('active', '1')}"]["save"]


def double_tap(page, target):
    """Two touches with no wait between them, wherever the second one lands."""
    target.tap(trial=True)
    box = target.bounding_box()
    session = page.context.new_cdp_session(page)
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    start = page.evaluate("Date.now() / 1000")
    for delay in (0, 0.2):
        for kind, points in [("touchStart", [point]), ("touchEnd", [])]:
            touch = {"type": kind, "touchPoints": points, "timestamp": start + delay}
            session.send("Input.dispatchTouchEvent", touch)
        settled(page)
    page.wait_for_function("start => Date.now() / 1000 > start + 0.6", arg=start)


@pytest.fixture
def page(new_phone):
    return new_phone(reduced_motion="reduce")


def test_clocks_undo_and_double_taps(page):
    thumb, roll, undo = Thumb(page), sheet(page), button(dock(page), "Desfazer")
    start_from(page, bia(), "outline/mesa/")
    start = saved(page)
    group(page, "Alarme").locator("path").nth(1).tap()
    expect_marks(page, "Alarme", 2)
    thumb.tap(undo)
    expect_marks(page, "Alarme", 5)
    assert saved(page) == start

    thumb.tap(button(page, "Apagar uma marca de Fuga"))
    expect_marks(page, "Fuga", 0)
    expect(button(dock(page), "Refazer")).to_have_count(0)
    double_tap(page, button(page, "Marcar Fuga"))
    expect_marks(page, "Fuga", 2)
    page.get_by_role("slider", name="Fuga").press("ArrowUp")
    thumb.use_physical_dice()
    type_roll(page, "outline: ação 2 risco baixo")
    thumb.faces(6, 6)
    double_tap(page, hinted(roll, "Fuga"))
    expect_marks(page, "Fuga", 4)
    expect_marks(page, "Alarme", 5)

    type_roll(page, "outline: ação DES risco alto")
    thumb.faces(1)
    states = [saved(page)]
    for label, left in [("Couraça", "PA 4/4"), ("Dano", "PA 2/4")]:
        double_tap(page, hinted(roll, label))
        expect(character(page)).to_contain_text(left)
        states.append(saved(page))
    thumb.tap(button(roll, "Dados físicos"), roll.get_by_text("Mudar e rolar de novo"))
    thumb.tap(button(roll, "Aumentar Bravura"))
    double_tap(page, button(roll, "Rolar"))
    expect(character(page)).to_have_text("Bia · PA 2/4 · Bravura 4")
    states.append(saved(page))

    close_sheet(page)
    for way, expected in [("Desfazer", states[-2::-1]), ("Refazer", states[1:])]:
        for state in expected:
            button(dock(page), way).tap()
            settled(page)
            assert saved(page) == state


def test_undo_goes_fifty_steps_back_and_the_history_is_kept_whole(new_phone):
    page = new_phone(permissions=["clipboard-read", "clipboard-write"])
    phone = outline.playing(outline.sheet())
    phone.history = [f"linha {number}" for number in range(5010)]
    start_from(page, phone.export(), "outline/ficha/")
    press = """(pips, keys) => keys.forEach((key) =>
      pips.dispatchEvent(new KeyboardEvent("keydown", { key })))"""
    for name, keys in [
        ("Bravura", ["ArrowDown"] * 2),
        ("PA", ["ArrowDown"]),
        ("PA", ["ArrowUp", "ArrowDown"] * 24),
    ]:
        panel(page).get_by_role("slider", name=name).evaluate(press, keys)
        settled(page)
    button(dock(page), "Desfazer").evaluate(
        "undo => { for (let at = 0; at < 60; at++) undo.click() }"
    )
    expect(button(dock(page), "Desfazer")).to_be_disabled()
    expect(character(page)).to_have_text("Bia · PA 4/4 · Bravura 5")

    go(page, "mesa/historico/")
    expect(page.locator(".rv-history li")).to_have_count(100)
    button(page, "Copiar como texto").tap()
    expect(toast(page)).to_have_text("Copiado.")
    lines = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert len(lines) == 5010 + 51 + 50
    assert lines[0].endswith("linha 0")
    assert lines[-1].endswith("Desfeito: Bia · Bravura 5 → 4")


def test_reading_stores_nothing_and_a_reload_is_no_free_roll(page, server):
    thumb = Thumb(page)
    visit(page, "outline/testes/")
    go(page, "outline/relogios/")
    clock = page.get_by_role("slider", name="Invasão")
    clock.press("End")
    go(page, "mesa/historico/")
    expect(page.locator("article")).to_contain_text("Nada por aqui ainda")
    page.go_back()
    expect_marks(page, "Invasão", 4)
    assert stored(page) == {}
    thumb.tap(button(page, "Pôr na mesa: Invasão"))
    thumb.use_physical_dice()
    type_roll(page, "outline: ação 2 risco alto")
    thumb.faces(1)

    server.stalled = (".wasm",)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto("outline/mesa/")
    expect_marks(page, "Invasão", 4)
    thumb.tap(button(page, "Continuar a rolagem"))
    expect(sheet(page).get_by_role("img", name="d6: 1")).to_be_visible()
    button(sheet(page), "2").tap()
    expect(toast(page)).to_contain_text("Toque guardado")
    server.resume()
    expect(verdict(page)).to_have_text("Falha")
    expect(sheet(page).locator(".rv-steps")).to_contain_text("2d6: 1 e 2.")


def test_two_tabs_never_overwrite_each_other(page):
    start_from(page, bia(), "outline/mesa/")
    other = page.context.new_page()
    visit(other, "outline/mesa/")
    # One tab has read the campaign and awaits its engine while the other writes.
    settled(page)
    page.evaluate(HOLD_REQUESTS)
    for _ in range(3):
        button(page, "Marcar Alarme").dispatch_event("click")
    page.wait_for_function("held.length === 1")
    for _ in range(3):
        button(other, "Marcar Fuga").dispatch_event("click")
    expect_marks(other, "Fuga", 4)
    page.evaluate("release()")
    for tab in (page, other):
        expect_marks(tab, "Alarme", 8)
        expect_marks(tab, "Fuga", 4)
        go(tab, "outline/ficha/")

    notes, their_notes = page.get_by_label("Anotações"), other.get_by_label("Anotações")
    notes.fill("um")
    expect(their_notes).to_have_value("um")
    their_notes.fill("um, dois")
    expect(notes).to_be_focused()
    expect(notes).to_have_value("um, dois")

    page.evaluate(HOLD_REQUESTS)
    notes.fill("um, dois\ntrês")
    page.wait_for_function("held.length === 1")
    their_notes.fill("um, dois\nquatro")
    other.wait_for_function("!Object.keys(localStorage).some((key) => key.includes('typed'))")
    page.evaluate("release()")
    for field in (notes, their_notes):
        expect(field).to_have_value(re.compile("um, dois\n(três\nquatro|quatro\ntrês)"))
    page.goto("outline/mesa/")
    expect_marks(page, "Alarme", 8)
    expect_marks(page, "Fuga", 4)


def test_a_panel_opened_again_while_a_tap_is_unanswered_is_drawn(page):
    start_from(page, bia(), "outline/mesa/")
    button(page, "Editar Fuga").tap()
    close_sheet(page)
    page.evaluate(HOLD_REQUESTS)
    button(page, "Marcar Alarme").tap()
    page.wait_for_function("held.length === 1")
    button(page, "Editar Fuga").tap()
    page.evaluate("release()")
    expect_marks(page, "Alarme", 6)
    expect(sheet(page).get_by_role("heading").first).to_contain_text("Fuga")


def test_export_clear_import_and_the_list_of_campaigns(page):
    thumb, card = Thumb(page), page.locator("article [data-layout=card]")
    start_from(page, bia(), "outline/ficha/")
    thumb.tap(button(page, "Ajudei −1 de Bravura"))
    go(page, "mesa/campanhas/")
    page.get_by_label("Campanha aberta").fill("O roubo")
    file = download(page, card)
    assert json.loads(file)["campaign"]["name"] == "O roubo"
    expect(card).to_contain_text("Última cópia em")

    stored(page, "data.clear()")
    page.reload()
    engine_ready(page)
    expect(character(page)).to_have_count(0)
    choose_file(page, file[:300])
    expect(page.locator("article").get_by_role("alert")).to_contain_text("acaba antes da hora")
    choose_file(page, file.decode().replace("\n", "\r\n").encode("utf-16"))
    expect(card).to_contain_text("1 personagem de Outline e 2 relógios")
    assert stored(page) == {}
    thumb.tap(button(page, "Importar"))
    assert download(page, card) == file

    page.get_by_role("textbox", name="Nova campanha").fill("Outra")
    double_tap(page, button(page, "Criar campanha"))
    expect(card).to_have_count(2)
    expect(character(page)).to_have_count(0)
    choose_file(page, file)
    thumb.tap(button(page, "Importar"))
    for title in ("O roubo", "O roubo (2)"):
        expect(group(page, title)).to_contain_text("Importada em")
    thumb.tap(button(group(page, "Outra"), "Abrir"))
    expect(character(page)).to_have_count(0)

    page.once("dialog", lambda dialog: dialog.dismiss())
    thumb.tap(button(group(page, "Outra"), "Apagar"))
    expect(card).to_have_count(3)
    page.on("dialog", lambda dialog: dialog.accept())
    thumb.tap(button(group(page, "Outra"), "Apagar"))
    expect(character(page)).to_have_text("Bia · PA 4/4 · Bravura 5")
    for left in (1, 0):
        thumb.tap(button(card.first, "Apagar"))
        expect(card).to_have_count(left)
    assert [key for key in stored(page) if not key.startswith("deleted/")] == ["active"]


def test_a_corrupt_save_is_set_aside_and_never_written(page):
    visit(page, "mesa/campanhas/")
    type_roll(page, "d1")
    record = stored(page)["campaign/1"]
    newer = {**record, "save": {**record["save"], "format": 99}}
    broken = {**record, "save": {**record["save"], "campaign": {"next_id": "x"}}}
    bad = {"campaign/0": newer, "campaign/1": broken, "campaign/1+": "{lixo"}
    stored(page, "".join(f"data.put({json.dumps(bad[key])}, '{key}');" for key in bad))
    page.reload()
    engine_ready(page)
    expect(dock(page).get_by_role("alert")).to_contain_text("Uma campanha não abriu")
    type_roll(page, "d1+1")
    expect(status(page)).to_have_attribute("data-outcome", "2")
    close_sheet(page)

    cards = page.locator("article [data-layout=card]")
    expect(cards).to_contain_text(["versão mais nova", "next_id", "danificada", "Só rolagens"])
    assert json.loads(download(page, cards.nth(0)))["format"] == 99
    assert json.loads(download(page, cards.nth(2))) == "{lixo"
    assert {key: stored(page)[key] for key in bad} == bad


def test_with_storage_full_play_goes_on_and_is_saved_once_there_is_room(page, server):
    thumb, warning = Thumb(page), dock(page).get_by_role("alert")
    session = page.context.new_cdp_session(page)
    session.send("Storage.overrideQuotaForOrigin", {"origin": server.origin, "quotaSize": 1})
    visit(page, "outline/mesa/")
    thumb.tap(button(page, "4 segmentos"), button(page, "Marcar Relógio 1"))
    expect(warning).to_contain_text("Não estamos conseguindo salvar")
    expect_marks(page, "Relógio 1", 1)
    assert stored(page) == {}
    assert page.evaluate(ASKS_BEFORE_LEAVING)
    session.send("Storage.overrideQuotaForOrigin", {"origin": server.origin})
    thumb.tap(button(page, "Marcar Relógio 1"))
    expect(warning).to_have_count(0)
    assert not page.evaluate(ASKS_BEFORE_LEAVING)
    assert saved(page)["campaign"]["outline"]["clocks"][0]["filled"] == 2
    assert len([key for key in stored(page) if key.startswith("history/")]) == 3


def test_with_storage_blocked_play_goes_on_and_can_be_downloaded(page):
    page.add_init_script(
        """const deny = () => { throw new Error("Denied"); };
        for (const name of ["indexedDB", "localStorage", "sessionStorage"])
          Object.defineProperty(window, name, { get: deny });"""
    )
    thumb = Thumb(page)
    visit(page, "outline/ficha/")
    thumb.tap(button(page, "Personagem aleatório"), filled_pip(page, "Bravura"))
    thumb.tap(filled_pip(page, "Bravura"), button(dock(page), "Desfazer"))
    expect(character(page)).to_contain_text("Bravura 5")
    thumb.tap(dock(page).get_by_role("link", name="Não estamos conseguindo salvar"))
    file = json.loads(download(page, page.locator("article")))
    assert file["campaign"]["outline"]["heroes"][0]["bravura"] == 5
    assert len(file["history"]) == 4
    thumb.tap(page.locator("[data-md-component=palette] label").filter(visible=True))
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


def test_two_forks_under_one_origin_share_no_campaign(page, server):
    start_from(page, bia(), "outline/mesa/")
    page.context.route(
        "**/fork/**",
        lambda route: route.continue_(url=route.request.url.replace("/fork/", "/repo/")),
    )
    before = stored(page)
    visit(page, f"{server.origin}/fork/outline/mesa/")
    Thumb(page).tap(button(page, "4 segmentos"))
    expect(page.get_by_role("slider")).to_have_count(1)
    assert stored(page) == before


def test_names_and_notes_stay_text(page):
    name = "<img src=x onerror=alert(1)>\"'`d6`${1}👩‍👧" + "W" * 50
    thumb = Thumb(page)
    start_from(page, bia(), "outline/ficha/")
    thumb.tap(page.get_by_text("Corrigir a ficha"))
    field = panel(page).get_by_label("Nome", exact=True)
    field.fill("")
    field.blur()
    expect(toast(page)).to_have_text("O nome não pode ficar vazio.")
    expect(field).to_have_value("Bia")
    for label in ("Nome", "Conceito", "Anotações"):
        panel(page).get_by_label(label, exact=True).fill(name)
    thumb.tap(hinted(panel(page), "Livre").first)
    panel(page).get_by_role("textbox", name="Novo item").fill(name)
    thumb.tap(hinted(page, "Defensivo"))
    expect(character(page)).to_contain_text(name)
    assert not scrolls_sideways(page)
    thumb.open("Mesa")
    panel(page).get_by_role("textbox").fill(name)
    thumb.tap(button(page, "4 segmentos"))
    expect(toast(page)).to_contain_text(name)
    thumb.use_physical_dice()
    type_roll(page, "outline: ação DES risco alto")
    thumb.faces(4)
    thumb.tap(button(group(sheet(page), "Consequência 3"), "Outro"))
    expect(hinted(sheet(page), name)).to_have_count(3)
    assert not scrolls_sideways(page)
    close_sheet(page)
    go(page, "mesa/campanhas/")
    page.get_by_label("Campanha aberta").fill(name)
    campaign = json.loads(download(page, page.locator("article")))["campaign"]
    hero = campaign["outline"]["heroes"][0]
    assert {campaign["name"], hero["name"], hero["concept"], hero["notes"]} == {name}
    go(page, "mesa/historico/")
    expect(page.locator(".rv-history")).to_contain_text(f"{name} · pegou {name}")
    assert not scrolls_sideways(page)


def test_the_board_keeps_the_screen_on_and_reminds_of_a_backup(page):
    page.add_init_script(
        """Object.assign(window, { locks: 0, asked: 0 });
        navigator.storage.persist = async () => !++window.asked;
        navigator.wakeLock.request = async () => {
          window.locks++;
          return { release: async () => window.locks-- };
        };"""
    )
    thumb, reminder = Thumb(page), panel(page).get_by_text("Tenha uma cópia da campanha")
    visit(page, "outline/mesa/")
    assert page.evaluate("[locks, asked]") == [0, 0]
    thumb.tap(button(page, "Manter a tela acesa"), button(page, "8 segmentos"))
    assert page.evaluate("[locks, asked]") == [1, 1]
    thumb.open("Ficha")
    page.wait_for_function("locks === 0")
    thumb.open("Mesa")
    page.wait_for_function("locks === 1")
    thumb.tap(button(page, "Manter a tela acesa"))
    page.wait_for_function("locks === 0")

    expect(reminder).to_have_count(0)
    for key in ["End", "Home"] * 15:
        page.get_by_role("slider").press(key)
        settled(page)
    expect(reminder).to_be_visible()
    assert json.loads(download(page, panel(page)))["app"] == "regras-vivas"
    expect(reminder).to_have_count(0)
