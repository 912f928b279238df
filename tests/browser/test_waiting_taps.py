"""A tap is stored before it is called kept, and is played once when the engine starts."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.player import (
    Thumb,
    button,
    character,
    chip,
    choose_file,
    close_sheet,
    dock,
    download,
    engine_ready,
    expect_marks,
    filled_pip,
    go,
    group,
    load_dice,
    panel,
    settled,
    sheet,
    start_from,
    status,
    toast,
    type_roll,
    verdict,
    visit,
)
from tests.support.storage import HOLD_REQUESTS, bia, history, open_without_engine, stored

pytestmark = pytest.mark.slow


@pytest.fixture
def page(new_phone):
    return new_phone(reduced_motion="reduce")


def resume(page, server):
    server.resume()
    engine_ready(page)
    settled(page)


def test_taps_outlive_a_reload_and_are_played_in_order_once_even_with_two_tabs(page, server):
    start_from(page, bia(), "outline/mesa/")
    before = history(page)
    open_without_engine(page, server, "outline/mesa/")
    Thumb(page).tap(button(page, "Marcar Alarme"), button(page, "Marcar Fuga"))
    expect(toast(page)).to_contain_text("Toque guardado")
    for text in ("d1+1", "d1+2"):
        type_roll(page, text)
        expect(sheet(page)).to_contain_text("Seu toque está guardado")
        close_sheet(page)
    page.reload()
    other = page.context.new_page()
    other.goto("outline/mesa/")
    for tab in (page, other):
        expect(dock(tab)).to_contain_text("4 toques esperam")
    assert history(page)[len(before) :] == [
        "Marcar Alarme",
        "Marcar Fuga",
        "Rolar d1+1",
        "Rolar d1+2",
    ]

    resume(page, server)
    resume(other, server)
    expect_marks(other, "Alarme", 6)
    expect(status(other)).to_have_attribute("data-outcome", "3")
    played = history(other)[len(before) :]
    for line, words in zip(played, ["Alarme 6/8", "Fuga 2/4", "1d1+1", "1d1+2"], strict=True):
        assert words in line.replace(" + ", "+")
    expect(dock(page)).not_to_contain_text("esperam")


@pytest.mark.expect_errors
def test_after_a_failed_download_one_retry_plays_every_tap(page, server):
    start_from(page, bia(), "outline/ficha/")
    open_without_engine(page, server, "outline/ficha/", "blocked")
    page.get_by_label("Anotações").fill("Deve ao barão.")
    filled_pip(page, "PA").tap()
    expect(dock(page)).to_contain_text("2 toques esperam o rolador, que não carregou")
    expect(toast(page)).to_contain_text("Toque guardado")
    server.blocked = ()
    button(toast(page), "Tentar de novo").tap()
    expect(character(page)).to_contain_text("PA 3/4")
    visit(page, "outline/ficha/")
    expect(page.get_by_label("Anotações")).to_have_value("Deve ao barão.")


def test_a_refused_tap_is_reported_and_its_undo_takes_back_nothing_else(page, server):
    start_from(page, bia(), "outline/ficha/")
    Thumb(page).tap(filled_pip(page, "PA"))
    open_without_engine(page, server, "outline/ficha/")
    type_roll(page, "2d6x2")
    close_sheet(page)
    Thumb(page).tap(button(dock(page), "Desfazer"), filled_pip(page, "Bravura"))
    page.reload()
    resume(page, server)
    expect(character(page)).to_have_text("Bia · PA 3/4 · Bravura 5")
    expect(dock(page).get_by_role("alert")).to_contain_text("Um toque guardado não foi feito")
    expect(dock(page).get_by_role("alert")).to_contain_text("2d6*2")
    refused = history(page)[-2]
    assert refused.startswith("Não foi feito: Rolar 2d6x2.")
    assert "2d6*2" in refused
    button(dock(page), "Entendi").tap()
    expect(dock(page).get_by_role("alert")).to_have_count(0)


def test_a_command_behind_a_waiting_roll_is_not_taken_for_a_roll(page, server):
    start_from(page, bia(), "outline/mesa/")
    open_without_engine(page, server, "outline/mesa/")
    type_roll(page, "d1")
    close_sheet(page)
    Thumb(page).tap(button(page, "Marcar Alarme"))
    server.resume()
    expect(toast(page)).to_contain_text("Alarme 6/8")
    expect(sheet(page)).to_be_hidden()


def test_a_tap_that_cannot_be_stored_is_not_called_kept(page, server):
    start_from(page, bia(), "outline/mesa/")
    open_without_engine(page, server, "outline/mesa/")
    page.evaluate("() => { IDBObjectStore.prototype.put = () => { throw new Error('Full'); }; }")
    button(page, "Marcar Alarme").tap()
    expect(toast(page)).to_contain_text("o toque não foi salvo")
    type_roll(page, "d1")
    expect(sheet(page)).to_contain_text("o toque não foi salvo")
    expect(dock(page)).to_contain_text("Não estamos conseguindo salvar")
    resume(page, server)
    expect_marks(page, "Alarme", 6)


def test_new_campaigns_and_a_chosen_file_outlive_a_reload(page, server):
    open_without_engine(page, server, "mesa/campanhas/")
    for name, roll in [("Norte", "d1+1"), ("Sul", "d1+2")]:
        page.get_by_role("textbox", name="Nova campanha").fill(name)
        button(page, "Criar campanha").tap()
        expect(group(page, name)).to_be_visible()
        type_roll(page, roll)
        close_sheet(page)
    page.reload()
    choose_file(page, bia())
    expect(toast(page)).to_contain_text("Toque guardado")
    page.reload()
    resume(page, server)
    expect(status(page)).to_have_attribute("data-outcome", "3")
    expect(page.locator("article")).not_to_contain_text("Toques à espera")
    Thumb(page).tap(button(group(page, "Norte"), "Abrir"))
    expect(status(page)).to_have_attribute("data-outcome", "2")
    button(page, "Importar").tap()
    expect(character(page)).to_contain_text("Bia")
    assert "chosen-file" not in stored(page)


def test_a_roll_that_needs_its_form_opens_it_after_a_reload(page, server):
    open_without_engine(page, server, "creditos/")
    type_roll(page, "outline: ação")
    page.reload()
    resume(page, server)
    expect(sheet(page).get_by_role("textbox", name="Rolagem")).to_have_value("outline: ação")


def test_a_backup_with_no_engine_has_the_waiting_taps(page, server, new_phone):
    start_from(page, bia(), "outline/ficha/")
    Thumb(page).tap(filled_pip(page, "PA"))
    open_without_engine(page, server, "outline/ficha/")
    Thumb(page).tap(button(dock(page), "Desfazer"), filled_pip(page, "Bravura"))
    panel(page).get_by_label("Anotações").fill("Deve ao barão.")
    go(page, "mesa/campanhas/")
    file = download(page, page)

    server.resume()
    other = new_phone()
    start_from(other, file, "outline/ficha/")
    expect(character(other)).to_have_text("Bia · PA 4/4 · Bravura 5")
    expect(other.get_by_label("Anotações")).to_have_value("Deve ao barão.")


@pytest.mark.slow
def test_waiting_undos_and_redos_lead_a_backup_to_the_same_place(page, server, new_phone):
    start_from(page, bia(), "outline/ficha/")
    undo, redo = (button(dock(page), name) for name in ("Desfazer", "Refazer"))
    Thumb(page).tap(filled_pip(page, "PA"), filled_pip(page, "PA"), undo)
    open_without_engine(page, server, "outline/ficha/")
    Thumb(page).tap(filled_pip(page, "Bravura"), undo, undo, redo, redo)
    go(page, "mesa/campanhas/")
    file = download(page, page)

    server.resume()
    other = new_phone()
    start_from(other, file, "outline/ficha/")
    expect(character(other)).to_have_text("Bia · PA 3/4 · Bravura 5")


def test_first_taps_are_in_the_history_and_in_a_backup_before_any_engine(page, server, new_phone):
    open_without_engine(page, server, "outline/testes/")
    load_dice(page, 1, 5)
    chip(page, "outline: ação 2 risco médio").tap()
    expect(verdict(page)).to_have_text("Sucesso parcial")
    close_sheet(page)
    (line,) = history(page)
    assert "[5, 1] · Sucesso parcial" in line
    go(page, "mesa/campanhas/")
    file = download(page, page)

    server.resume()
    other = new_phone()
    start_from(other, file, "outline/")
    expect(status(other)).to_have_attribute("data-outcome", "parcial")
    assert history(other) == [line]


def test_a_backup_does_not_wait_for_an_engine_that_hangs(page):
    start_from(page, bia(), "mesa/campanhas/")
    page.evaluate(HOLD_REQUESTS)
    page.get_by_label("Campanha aberta").fill("O roubo")
    with page.expect_download() as waiting:
        button(page, "Baixar uma cópia").tap()
    assert "O roubo" in json.dumps(json.loads(waiting.value.path().read_bytes())["waiting"])


def test_the_waiting_taps_of_a_file_are_not_trusted(page):
    def file_with(waiting):
        return json.dumps({**json.loads(bia()), "waiting": waiting}).encode()

    tap = {"at": "2026-01-01T20:00:00.000Z", "label": "Um toque"}
    roll = {**tap, "op": "start", "draft": {"text": "d6"}}
    visit(page, "mesa/campanhas/")
    for damaged in [7, [None], [{**tap, "op": "import"}], [{**roll, "faces": [[6, 7]]}], [1e999]]:
        choose_file(page, bia())
        expect(button(page, "Importar")).to_be_visible()
        choose_file(page, file_with(damaged))
        expect(page.locator("[data-preview]")).to_contain_text("O arquivo está danificado")

    senseless = [
        {**tap, "op": "apply", "command": {"do": "nada"}},
        {**tap, "op": "undo", "save": {"app": "regras-vivas", "format": 99}},
        {**tap, "op": "undo", "save": {"app": "regras-vivas", "format": 99}},
        {**roll, "draft": {"text": "d6", "actor": "x"}},
        {**roll, "draft": {"text": "d6", "save": {}}, "faces": [[6, 4]], "result": {"steps": 1}},
    ]
    choose_file(page, file_with(senseless))
    button(page, "Importar").tap()
    expect(status(page)).to_have_attribute("data-outcome", "4")
    expect(character(page)).to_have_text("Bia · PA 4/4 · Bravura 6")
    expect(dock(page)).to_contain_text("3 toques guardados não foram feitos")


@pytest.mark.expect_errors
def test_a_tap_that_stops_the_engine_twice_is_given_up(page):
    page.add_init_script(
        """const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (json) {
          if (String(json).includes("d1+13")) this.dispatchEvent(new ErrorEvent("error"));
          else post.call(this, json);
        };"""
    )
    visit(page)
    type_roll(page, "d1+13")
    for _ in range(2):
        button(sheet(page), "Tentar de novo").tap()
    expect(sheet(page).get_by_role("alert")).to_contain_text("não conseguiu fazer isso")
    type_roll(page, "d1+1")
    expect(status(page)).to_have_attribute("data-outcome", "2")
