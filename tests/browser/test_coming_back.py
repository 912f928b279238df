""" "Continuar" on the home page, the history by evening, and an evening's summary."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.test_upgrade import phone_that_stored
from tests.support import outline
from tests.support.axe import violations
from tests.support.campaign import Phone
from tests.support.player import (
    Thumb,
    button,
    chip,
    download,
    engine_ready,
    expect_marks,
    go,
    group,
    panel,
    scrolls_sideways,
    settled,
    start_from,
    status,
    toast,
    visit,
)
from tests.support.storage import open_without_engine

pytestmark = pytest.mark.slow

# Notes each place at which the games' cards lie, from the first frame that has them.
WATCH_THE_GAMES = """window.tops = new Set();
(function look() {
  const games = document.querySelector(".rv-games li");
  if (games) tops.add(Math.round(games.getBoundingClientRect().top + scrollY));
  requestAnimationFrame(look);
})();"""


@pytest.fixture
def page(new_phone):
    permissions = ["clipboard-read", "clipboard-write"]
    return new_phone(
        reduced_motion="reduce", timezone_id="America/Sao_Paulo", permissions=permissions
    )


def card(page):
    return page.get_by_role("region", name="Onde você parou")


def entries(page):
    return page.locator("[data-history] li")


def places_of_the_games(page):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return page.evaluate("[...tops]")


def with_history(phone, lines):
    return json.dumps({**phone.save, "history": lines}).encode()


def the_crypt():
    """SW's example fight, in which Ana's hit on the Necromante waits."""
    phone = Phone()
    phone.send({**phone.views["rename"], "value": "A cripta do Necromante"})
    phone.tap("Começar a luta de exemplo")
    phone.tap("Rolar a iniciativa", 5, 4, 3, 2, under="Mesa")
    phone.tap("Atacar", under="Mesa")
    phone.tap("Rolar", 6, 7, 5)
    return phone


def the_heist():
    phone = outline.playing(outline.sheet("Bia"), outline.sheet("Caio"))
    phone.send({**phone.views["rename"], "value": "O cofre do barão"})
    outline.add_clock(phone, "Cofre", 4, 3)
    outline.add_clock(phone, "Alarme", 4, 3)
    phone.roll("outline: ação FOR risco médio", 4)
    return phone


def test_a_first_visit_has_no_card_and_rolling_brings_none(page):
    visit(page)
    thumb = Thumb(page)
    with thumb.budget(1):
        thumb.tap(chip(page, "outline: ação 2 risco médio // Saltar entre os telhados"))
    expect(status(page)).to_be_visible()
    visit(page)
    settled(page)
    expect(page.locator("rv-resume")).to_have_attribute("data-places", "0")
    expect(page.locator("rv-resume")).to_be_hidden()


@pytest.mark.expect_errors
def test_last_weeks_game_is_one_tap_away_with_no_engine_and_moves_nothing(page, server):
    start_from(page, the_heist().export(), "")
    start_from(page, the_crypt().export(), "")
    page.add_init_script(WATCH_THE_GAMES)
    open_without_engine(page, server, "", "blocked")
    expect(card(page)).to_contain_text("A cripta do Necromante")
    expect(card(page)).to_contain_text("Rodada 1. É a vez de Ana.")
    expect(card(page)).to_contain_text("À espera: resultado de Ana.")
    assert len(places_of_the_games(page)) == 1
    assert violations(page) == []

    thumb = Thumb(page)
    with thumb.budget(1):
        thumb.tap(button(page, "Continuar"))
    expect(group(panel(page), "Ana")).to_have_attribute("aria-current", "true")

    go(page, "")
    other = page.get_by_role("button", name="O cofre do barão")
    expect(other).to_contain_text("Outline · À espera: consequência de Bia.")
    with thumb.budget(1):
        thumb.tap(other)
    expect_marks(page, "Cofre", 3)
    expect(page.locator("html")).not_to_have_attribute("data-engine", "ready")


def test_the_first_releases_game_is_one_tap_away_before_the_engine_starts(new_phone, server):
    page = phone_that_stored(new_phone, "4d73e16-campaigns")
    page.add_init_script(WATCH_THE_GAMES)
    server.stalled = (".wasm",)
    page.goto("")
    expect(card(page)).to_contain_text("O roubo")
    expect(card(page)).to_contain_text("2 personagens de Outline e 2 relógios")
    assert len(places_of_the_games(page)) == 1
    thumb = Thumb(page)
    with thumb.budget(1):
        thumb.tap(button(page, "Continuar"))
    server.resume()
    engine_ready(page)
    expect_marks(page, "Alarme", 2)

    go(page, "")
    expect(card(page)).to_contain_text("À espera: consequência de Bia e 1 rolagem em pausa.")
    go(page, "mesa/historico/")
    page.get_by_label("Personagem").select_option(label="Bia")
    expect(entries(page)).to_contain_text(["Bia · Ação", "Bia · pegou", "Ficha criada: Bia"])
    expect(entries(page)).to_have_count(3)
    page.get_by_label("Jogo").select_option(label="SW")
    expect(entries(page)).to_have_count(14)
    expect(panel(page)).to_contain_text("não dizem o jogo")


def test_the_history_is_grouped_by_evening_filtered_and_folded(page):
    phone = the_heist()
    outline.set_clock(phone, "Alarme", 2)
    outline.set_clock(phone, "Alarme", 1)
    outline_lines = len(phone.lines)
    phone.tap("Começar a luta de exemplo")
    phone.tap("Rolar a iniciativa", 5, 4, 3, 2, under="Mesa")
    # São Paulo is three hours behind. Saturday's game passes midnight, and the next one dawn.
    times = ["2020-03-07T23:00Z"] * (outline_lines - 1) + ["2020-03-08T05:30Z"]
    times += ["2020-03-15T08:00Z", "2020-03-15T10:00Z", "2020-03-15T10:00Z"]
    lines = [{**line, "at": at} for line, at in zip(phone.lines, times, strict=True)]
    start_from(page, with_history(phone, lines), "mesa/historico/")
    expect(page.locator("[data-history] h2")).to_have_text(
        ["sábado, 14 de março de 2020", "sábado, 7 de março de 2020"]
    )
    expect(entries(page)).to_have_count(len(lines))
    expect(entries(page).filter(has_text="Bia · Ação de FOR")).to_be_visible()
    routine = entries(page).filter(has_text="Alarme 2/4")
    expect(routine).to_be_hidden()
    page.get_by_text("2 linhas de rotina").tap()
    expect(routine).to_be_visible()
    assert violations(page) == []
    assert not scrolls_sideways(page)

    page.get_by_label("Jogo").select_option(label="SW")
    expect(entries(page)).to_contain_text(["vez de Ana", "Iniciativa", "Luta de exemplo"])
    expect(entries(page)).to_have_count(3)
    page.get_by_label("Jogo").select_option(label="Todos")
    page.get_by_label("Procurar no histórico").fill("alarme 1/4")
    expect(entries(page).locator("span")).to_have_text(["Alarme 1/4"])
    page.get_by_label("Procurar no histórico").fill("")

    page.get_by_label("Personagem").select_option(label="Bia")
    expect(entries(page)).to_have_count(1)
    page.get_by_label("Personagem").select_option(label="Caio")
    expect(panel(page)).to_contain_text("Nenhuma linha assim.")


def summary(page):
    if not group(page, "Resumo da sessão").count():
        button(page, "Resumo").first.tap()
    return group(page, "Resumo da sessão")


def test_the_summary_follows_undo_and_redo_in_another_tab_and_through_a_backup(page):
    phone = the_heist()
    outline.add_secret_clock(phone, "Traição", 4)
    outline.set_clock(phone, "Traição", 3)
    start_from(page, with_history(phone, []), "outline/mesa/")
    thumb = Thumb(page)
    thumb.tap(*(button(page, f"Marcar {name}") for name in ("Traição", "Cofre", "Alarme")))
    other = page.context.new_page()
    visit(other, "mesa/historico/")
    expect(summary(other)).to_contain_text("Relógios completos: Cofre e Alarme.")

    undo = page.get_by_role("button", name="Desfazer", exact=True).first
    thumb.tap(undo, undo, button(page, "Refazer").first)
    expect(summary(other)).to_contain_text("Relógio completo: Cofre.")
    expect(other.locator("[data-history] li[data-undone]")).to_contain_text(["Alarme 4/4"])
    other.close()

    go(page, "mesa/campanhas/")
    start_from(page, download(page, page), "mesa/historico/")
    button(summary(page), "Copiar").tap()
    expect(toast(page)).to_have_text("Copiado.")
    title, *told = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert title.startswith("O cofre do barão · ")
    assert told == [
        "Relógio completo: Cofre.",
        "Para a próxima: Alarme 3/4.",
        "À espera: consequência de Bia.",
    ]
