"""A backup counts only when it is whole and delivered, and storage that fails loses nothing.

A closed database, a wipe and another app's browser are simulated.
"""

import json

import pytest
from playwright.sync_api import expect

from tests.support.player import (
    Thumb,
    button,
    character,
    dock,
    download,
    engine_ready,
    expect_marks,
    go,
    group,
    panel,
    settled,
    start_from,
    status,
    toast,
    type_roll,
    visit,
)
from tests.support.storage import bia, history, open_without_engine, put, stored

pytestmark = pytest.mark.slow

INSTAGRAM = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Mobile/15E148 Instagram 334.0.4.32.98"
)

# The next `window.closings` reads of a list find that the database has closed under them.
CLOSE_DURING_READS = """
  const getAll = IDBObjectStore.prototype.getAll;
  IDBObjectStore.prototype.getAll = function (range) {
    if (range?.lower.startsWith(window.failingPrefix ?? "") && window.closings-- > 0) {
      this.transaction.db.close();
      this.transaction.abort();
    }
    return getAll.call(this, range);
  };"""


@pytest.fixture
def page(new_phone):
    return new_phone(reduced_motion="reduce", permissions=["clipboard-read", "clipboard-write"])


def with_history(count):
    lines = [{"at": "2026-01-01T20:00:00.000Z", "text": f"linha {at}"} for at in range(count)]
    return json.dumps({**json.loads(bia()), "history": lines}).encode()


def test_a_database_that_closes_during_a_backup_is_opened_again(page):
    page.add_init_script(CLOSE_DURING_READS)
    start_from(page, with_history(3), "mesa/campanhas/")
    page.evaluate("window.closings = 2")
    assert len(json.loads(download(page, page))["history"]) == 3
    expect(page.locator("article")).to_contain_text("Última cópia em")


def test_a_history_that_cannot_be_read_is_neither_empty_nor_backed_up(page):
    start_from(page, with_history(3), "mesa/campanhas/")
    page.add_init_script(f"{CLOSE_DURING_READS} closings = Infinity; failingPrefix = 'history/';")
    downloads = []
    page.on("download", lambda file: downloads.append(file))  # noqa: PLW0108
    visit(page, "mesa/historico/")
    expect(page.locator("article").get_by_role("alert")).to_contain_text("não deixou ler")
    go(page, "mesa/campanhas/")
    button(page, "Baixar uma cópia").tap()
    expect(toast(page)).to_contain_text("nenhuma cópia foi feita")
    expect(page.locator("article")).to_contain_text("Ainda sem cópia")
    assert downloads == []

    page.evaluate("window.closings = 0")
    with page.expect_download() as waiting:
        button(toast(page), "Tentar de novo").tap()
    assert len(json.loads(waiting.value.path().read_bytes())["history"]) == 3


def test_a_list_of_campaigns_that_cannot_be_read_says_so(page):
    start_from(page, bia(), "mesa/campanhas/")
    page.add_init_script(f"{CLOSE_DURING_READS} closings = Infinity;")
    visit(page, "mesa/campanhas/")
    expect(page.locator("article").get_by_role("alert")).to_contain_text("não deixou ler")
    expect(dock(page).get_by_role("alert")).to_contain_text("Não estamos conseguindo ler")
    page.evaluate("window.closings = 0")
    button(page.locator("article"), "Tentar de novo").tap()
    expect(page.locator("article").get_by_role("alert")).to_have_count(0)
    expect(character(page)).to_contain_text("Bia")


def wipe(page, server):
    order = {"origin": server.origin, "storageTypes": "indexeddb"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", order)


def test_storage_wiped_under_an_open_page_is_written_back(page, server):
    visit(page)
    type_roll(page, "d1")
    start_from(page, with_history(3), "outline/mesa/")
    visit(page, "outline/mesa/")
    settled(page)
    wipe(page, server)
    Thumb(page).tap(button(page, "Marcar Alarme"))
    visit(page, "outline/mesa/")
    expect_marks(page, "Alarme", 6)
    assert history(page) == ["linha 0", "linha 1", "linha 2", "Alarme 6/8"]
    go(page, "mesa/campanhas/")
    expect(button(page, "Baixar uma cópia")).to_have_count(2)


def test_waiting_taps_are_written_back_too(page, server):
    start_from(page, bia(), "outline/mesa/")
    open_without_engine(page, server, "outline/mesa/")
    Thumb(page).tap(button(page, "Marcar Alarme"))
    wipe(page, server)
    Thumb(page).tap(button(page, "Marcar Fuga"))
    server.resume()
    visit(page, "outline/mesa/")
    expect_marks(page, "Alarme", 6)
    expect_marks(page, "Fuga", 2)


def test_a_campaign_begun_after_a_wipe_does_not_replace_the_one_that_a_page_holds(page, server):
    visit(page)
    type_roll(page, "d1+1")
    wipe(page, server)
    other = page.context.new_page()
    visit(other, "mesa/campanhas/")
    type_roll(other, "d1+2")
    expect(status(page)).to_have_attribute("data-outcome", "3")
    visit(other, "mesa/campanhas/")
    Thumb(other).tap(button(other, "Abrir"))
    expect(status(other)).to_have_attribute("data-outcome", "2")
    assert len(history(other)) == 1


def test_a_campaign_deleted_in_another_tab_is_not_written_back(page):
    start_from(page, bia(), "outline/mesa/")
    other = page.context.new_page()
    visit(other, "mesa/campanhas/")
    other.on("dialog", lambda dialog: dialog.accept())
    Thumb(other).tap(button(other, "Apagar"))
    expect(character(page)).to_have_count(0)
    settled(page)
    assert [key for key in stored(page) if key.startswith(("campaign/", "history/"))] == []


def test_fifty_thousand_lines_are_shown_a_page_at_a_time_and_backed_up_whole(page):
    start_from(page, with_history(50_000), "mesa/campanhas/")
    page.add_init_script(
        """window.longestRead = 0;
        const getAll = IDBObjectStore.prototype.getAll;
        IDBObjectStore.prototype.getAll = function (range) {
          const request = getAll.call(this, range);
          request.addEventListener("success", () => {
            longestRead = Math.max(longestRead, request.result.length);
          });
          return request;
        };"""
    )
    page.goto("mesa/historico/")
    lines = page.locator(".rv-history li span")
    expect(lines.first).to_have_text("linha 49999")
    button(page, "Mostrar as mais antigas").tap()
    expect(lines).to_have_count(200)
    assert page.evaluate("longestRead") <= 500
    go(page, "mesa/campanhas/")
    assert (
        json.loads(download(page, page))["history"] == json.loads(with_history(50_000))["history"]
    )


def test_a_private_line_is_in_the_backup_and_never_in_the_copied_history(page):
    start_from(page, with_history(2), "mesa/campanhas/")
    key = max(key for key in stored(page) if key.startswith("history/"))
    secret = {"at": "2026-01-01T20:00:00.000Z", "text": "Emboscada 1/4", "private": True}
    put(page, {key: secret})
    page.reload()
    assert json.loads(download(page, page))["history"][-1] == secret
    assert history(page) == ["linha 0", "Emboscada 1/4"]
    expect(button(page, "Copiar a linha")).to_have_count(1)
    button(page, "Copiar como texto").tap()
    expect(toast(page)).to_have_text("Copiado.")
    assert "Emboscada" not in page.evaluate("navigator.clipboard.readText()")


def test_another_apps_browser_offers_other_ways_and_records_only_what_happened(new_phone, page):
    app = new_phone(user_agent=INSTAGRAM, permissions=["clipboard-read", "clipboard-write"])
    app.add_init_script(
        """navigator.canShare = () => true;
        navigator.share = async ({ files }) => {
          if (!window.accepts) throw new DOMException("Closed", "AbortError");
          window.shared = await files[0].text();
        };"""
    )
    visit(app, "outline/ficha/")
    expect(panel(app)).to_contain_text("Abra no navegador")
    start_from(app, bia(), "mesa/campanhas/")
    dialog = app.get_by_role("dialog", name="Abra no navegador")
    Thumb(app).tap(button(app, "Baixar uma cópia"), button(dialog, "Enviar o arquivo"))
    button(dialog, "Copiar o texto").tap()
    expect(dialog).to_contain_text("Copiado")
    copied = app.evaluate("navigator.clipboard.readText()")
    expect(app.locator("article")).to_contain_text("Ainda sem cópia")
    app.evaluate("window.accepts = true")
    button(dialog, "Enviar o arquivo").tap()
    expect(app.locator("article")).to_contain_text("Última cópia em")
    assert app.evaluate("shared") == copied

    page.goto("mesa/campanhas/")
    engine_ready(page)
    expect(page.locator("article")).not_to_contain_text("Abra no navegador")
    page.get_by_label("Colar uma cópia").fill(copied)
    Thumb(page).tap(button(page, "Ler o texto"), button(page, "Importar"))
    expect(character(page)).to_contain_text("Bia")
    expect(group(page, "Prévia da importação")).to_have_count(0)
