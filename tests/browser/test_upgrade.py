"""A browser that stored its campaigns under commit 4d73e16 opens them whole and can play on.

Each file in tests/data/storage is all that Chromium held in IndexedDB and localStorage after play
on that commit's site, as gzipped JSON. Never edit them: they stand for players' phones.

`4d73e16-campaigns` was played with physical dice, after pinning the rule Atordoado:

- "A cripta" is SW's example fight. Ana's attack on the Necromante waits for Aplicar.
- "O roubo" is open. It has Caio, who was made at random as Rute, and Bia, with a Couraça and a
  note. Her partial success marked the clock Cofre and left a consequence of 2. Her next action is
  paused after a 6. Then a third mark on the clock Alarme was made and undone.

`4d73e16-first-tap` has one action, a 5 and a 1, which a reply table answered while the engine was
blocked.

The stored views hold that commit's command names. So these tests look at what a player sees.
"""

import gzip
import json
import re

import pytest
from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

from rollerlib.authoring import views_layout
from tests.support.checkout import ROOT
from tests.support.player import (
    Thumb,
    button,
    character,
    close_sheet,
    dock,
    engine_ready,
    expect_marks,
    expect_wounds,
    go,
    group,
    hinted,
    panel,
    settled,
    sheet,
    status,
    verdict,
    visit,
)

RESTORE = """async (stored) => {
  Object.assign(localStorage, stored.localStorage);
  const request = indexedDB.open("regras-vivas:/repo/", 1);
  request.onupgradeneeded = () => {
    const data = request.result.createObjectStore("data");
    for (const [key, value] of Object.entries(stored.indexedDB)) data.put(value, key);
  };
  await new Promise((resolve, reject) => {
    request.onsuccess = resolve;
    request.onerror = () => reject(request.error);
  });
  request.result.close();
}"""

READ_RECORDS = """async () => {
  const resultOf = (request) => new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result);
  });
  const database = await resultOf(indexedDB.open("regras-vivas:/repo/"));
  const campaigns = IDBKeyRange.bound("campaign/", "campaign/~");
  const data = database.transaction("data").objectStore("data");
  const records = await resultOf(data.getAll(campaigns));
  database.close();
  return records;
}"""

SAVE_DATA = 'Object.defineProperty(navigator, "connection", { value: { saveData: true } })'

HISTORY_OF_O_ROUBO = [
    "Ficha criada: Rute · FOR 1 · DES 2 · VON 1 · PA 1",
    "Rolar os atributos · [2, 3] [4, 6] [5, 1] · FOR 0 · DES 2 · VON 1",
    "Troca de FOR com VON",
    "PA inicial · FOR 1 · [2] · PA 2",
    "Ficha criada: Bia · FOR 1 · DES 2 · VON 0 · PA 2",
    "Bia · pegou Couraça",
    "Na mesa: Cofre 0/4",
    "Na mesa: Alarme 0/6",
    "Alarme 1/6",
    "Alarme 2/6",
    "Bia · Ação de DES 2 · risco médio · [4, 1] · Sucesso parcial",
    "Efeito 1 · Cofre 1/4",
    "Alarme 3/6",
    "Desfeito: Alarme 3/6",
]


def phone_that_stored(new_phone, name):
    """A phone with that file's storage, on which the current site has not yet run."""
    file = ROOT / f"tests/data/storage/{name}.json.gz"
    page = new_phone(reduced_motion="reduce")
    page.route("**/blank", lambda route: route.fulfill(content_type="text/html", body=""))
    page.goto("blank")
    page.evaluate(RESTORE, json.loads(gzip.decompress(file.read_bytes())))
    page.unroute("**/blank")
    return page


@pytest.fixture
def page(new_phone):
    return phone_that_stored(new_phone, "4d73e16-campaigns")


def history(page):
    """The history's lines, the newest first."""
    go(page, "mesa/historico/")
    return page.locator("article ol").get_by_role("listitem")


def test_the_sheets_the_clocks_the_history_and_the_campaigns_are_all_there(page):
    visit(page, "outline/ficha/")
    ficha = panel(page)
    attributes = group(ficha, "Atributos").locator("b")
    expect(button(ficha, "Bia")).to_have_attribute("aria-pressed", "true")
    expect(attributes).to_have_text(["1", "2", "0"])
    expect(ficha.get_by_role("slider", name="PA")).to_contain_text("2 de 2")
    expect(hinted(group(ficha, "Inventário"), "Couraça")).to_contain_text("2 usos")
    expect(ficha).to_contain_text("2 de 5")
    expect(ficha.get_by_label("Anotações")).to_have_value("Deve 30 moedas ao barão.")
    expect(group(ficha, "Consequência 2")).to_be_visible()
    expect(status(page)).to_have_attribute("data-outcome", "parcial")
    expect(status(page)).to_contain_text("Efeito 1 · consequência 2")
    expect(dock(page)).to_contain_text("Rolagem pela metade")

    go(page, "outline/mesa/")
    expect_marks(page, "Cofre", 1)
    expect_marks(page, "Alarme", 2)
    expect(history(page)).to_have_count(len(HISTORY_OF_O_ROUBO))
    expect(history(page)).to_contain_text(HISTORY_OF_O_ROUBO[::-1])

    go(page, "mesa/campanhas/")
    expect(page.get_by_label("Campanha aberta")).to_have_value("O roubo")
    expect(group(page, "O roubo")).to_contain_text("2 personagens de Outline e 2 relógios")
    expect(group(page, "A cripta")).to_contain_text("6 criaturas de SW")
    expect(dock(page).get_by_role("alert")).to_have_count(0)

    go(page, "outline/ficha/")
    Thumb(page).tap(button(ficha, "Caio"))
    expect(attributes).to_have_text(["1", "2", "1"])
    page.goto("outline/?q=")
    expect(page.locator("[data-search-results] a")).to_contain_text(["Atordoado"])


def test_the_pending_consequence_and_the_paused_roll_are_played_on(page):
    thumb = Thumb(page)
    visit(page, "outline/ficha/")
    thumb.tap(hinted(group(panel(page), "Consequência 2"), "Couraça"))
    thumb.tap(hinted(group(panel(page), "Consequência 1"), "Dano"))
    expect(panel(page).get_by_role("slider", name="PA")).to_contain_text("1 de 2")

    thumb.tap(hinted(panel(page), "Continuar"))
    thumb.faces(6)
    expect(status(page)).to_have_attribute("data-outcome", "critico")
    thumb.tap(hinted(group(sheet(page), "Efeito 3"), "Cofre"))
    expect(button(sheet(page), "Dados físicos")).to_have_attribute("aria-pressed", "true")
    close_sheet(page)

    visit(page, "outline/mesa/")
    expect_marks(page, "Cofre", 4)
    expect(character(page)).to_have_text("Bia · PA 1/2 · Bravura 6")


def test_the_stored_steps_are_redone_and_undone(page):
    thumb, undo = Thumb(page), button(dock(page), "Desfazer")
    visit(page, "outline/mesa/")
    thumb.tap(button(dock(page), "Refazer"))
    expect_marks(page, "Alarme", 3)
    thumb.tap(undo)
    expect_marks(page, "Alarme", 2)
    # The paused roll's start and its first face are a step each.
    thumb.tap(undo, undo)
    expect(character(page)).to_have_text("Bia · PA 2/2 · Bravura 6")
    thumb.tap(undo)
    expect_marks(page, "Cofre", 0)
    thumb.tap(button(page, "Marcar Alarme"))
    expect_marks(page, "Alarme", 3)


def test_a_button_that_shows_before_the_engine_starts_does_what_it_says(page, server):
    """The site may draw the stored Mesa or wait for a new one, but may not draw a dead button."""
    mark = button(page, "Marcar Alarme")
    server.stalled = (".wasm",)
    page.goto("outline/mesa/")
    try:
        mark.wait_for(timeout=3_000)
    except PlaywrightTimeout:
        server.resume()
    mark.tap()
    server.resume()
    engine_ready(page)
    expect_marks(page, "Alarme", 3)


def without_views(records):
    return [{**record, "views": None, "layout": None} for record in records]


def test_old_views_are_redrawn_and_stored_with_no_tap_even_when_saving_data(page):
    before = page.evaluate(READ_RECORDS)
    page.add_init_script(SAVE_DATA)
    page.goto("outline/testes/")
    engine_ready(page)
    settled(page)
    expect(status(page)).to_have_attribute("data-outcome", "parcial")
    after = page.evaluate(READ_RECORDS)
    assert [record["layout"] for record in after] == [views_layout()] * 2
    assert without_views(after) == without_views(before)

    page.reload()
    expect(status(page)).to_have_attribute("data-outcome", "parcial")
    expect(page.locator("html")).to_have_attribute("data-engine", "idle")


def test_the_list_of_campaigns_waits_for_the_engine_rather_than_draw_old_views(page, server):
    server.stalled = (".wasm",)
    page.goto("mesa/campanhas/")
    article = page.locator("article")
    expect(article.get_by_role("progressbar")).to_be_visible()
    expect(article).not_to_contain_text(re.compile("O roubo|A cripta|Campanha sem nome"))
    expect(status(page)).to_have_count(0)
    server.resume()
    engine_ready(page)
    expect(group(page, "A cripta")).to_contain_text("6 criaturas de SW")


@pytest.mark.expect_errors
def test_without_an_engine_the_old_campaigns_can_still_be_downloaded(page, server):
    server.blocked = (".wasm",)
    page.goto("mesa/campanhas/")
    backups = button(page, "Baixar uma cópia")
    expect(backups).to_have_count(2)
    expect(page.locator("article")).not_to_contain_text("Só rolagens")
    with page.expect_download() as download:
        backups.first.tap()
    assert "Necromante" in download.value.path().read_text("utf-8")


def test_an_old_first_tap_is_not_drawn_until_the_engine_has_played_it(new_phone, server):
    page = phone_that_stored(new_phone, "4d73e16-first-tap")
    page.add_init_script(SAVE_DATA)
    server.stalled = (".wasm",)
    page.goto("outline/testes/")
    expect(page.locator("html")).to_have_attribute("data-engine", "loading")
    settled(page)
    expect(status(page)).to_have_count(0)
    server.resume()
    engine_ready(page)
    expect(status(page)).to_have_attribute("data-outcome", "parcial")


def test_the_other_campaigns_fight_goes_on_from_its_waiting_result(page):
    thumb, mesa = Thumb(page), panel(page)
    visit(page, "mesa/campanhas/")
    thumb.tap(button(group(page, "A cripta"), "Abrir"))
    expect(page.get_by_label("Campanha aberta")).to_have_value("A cripta")
    expect(history(page)).to_contain_text(
        ["Ana → Necromante · Ataque", "vez de Ana", "Ana 5 · Bento 4", "Luta de exemplo"]
    )

    go(page, "sw/mesa/")
    expect(mesa).to_contain_text("Rodada 1")
    expect(mesa).to_contain_text("Vez de Ana 1 ação e 3 livres")
    for name in ("Ana", "Bento", "Necromante", "Zumbi 1", "Zumbi 2", "Zumbi 3"):
        expect(group(mesa, name)).to_be_visible()
    expect(status(page)).to_contain_text("1 ferimento Dano 12")
    thumb.tap(hinted(mesa, "Aplicar"))
    expect_wounds(group(mesa, "Necromante"), "1 de 3", "Atordoado")
    close_sheet(page)
    thumb.tap(hinted(mesa, "Próximo turno"))
    expect(group(mesa, "Bento")).to_have_attribute("aria-current", "true")

    thumb.open("Ficha")
    thumb.tap(button(panel(page), "Condições"), button(sheet(page), "Caído"))
    close_sheet(page)
    expect(character(page)).to_have_text("Bento · PE 3/3 · Caído")


def test_a_first_tap_that_no_engine_saw_is_played_once_with_its_faces(new_phone):
    page = phone_that_stored(new_phone, "4d73e16-first-tap")
    thumb = Thumb(page)
    visit(page, "outline/testes/")
    settled(page)
    expect(status(page)).to_have_attribute("data-outcome", "parcial")
    thumb.tap(button(dock(page), "Ver a última rolagem"))
    expect(verdict(page)).to_have_text("Sucesso parcial")
    expect(button(sheet(page), "Resistir")).to_be_visible()
    close_sheet(page)

    visit(page, "outline/")
    expect(history(page)).to_have_count(1)
    expect(history(page)).to_contain_text("[5, 1] · Sucesso parcial")
    thumb.tap(button(dock(page), "Desfazer"))
    expect(status(page)).to_have_count(0)
