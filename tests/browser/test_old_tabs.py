"""An older tab never disturbs a newer one. The writes of the other release are simulated."""

import pytest
from playwright.sync_api import expect

from tests.support.player import (
    Thumb,
    button,
    dock,
    expect_marks,
    go,
    settled,
    start_from,
    status,
    type_roll,
    visit,
)
from tests.support.storage import bia, put, stored

pytestmark = pytest.mark.slow


@pytest.fixture
def page(new_phone):
    return new_phone(reduced_motion="reduce")


def save_as_a_later_release(page):
    everything = stored(page)
    key = f"campaign/{everything['active']}"
    record = everything[key]
    save = {**record["save"], "format": 99}
    put(
        page, {key: {**record, "save": save, "layout": "later", "revision": record["revision"] + 1}}
    )


def test_a_tab_that_meets_a_newer_save_offers_the_update_and_writes_nothing(page):
    start_from(page, bia(), "outline/mesa/")
    save_as_a_later_release(page)
    before = stored(page)
    Thumb(page).tap(button(page, "Marcar Alarme"))
    expect(dock(page).get_by_role("alert")).to_contain_text("versão mais nova")
    expect(page.locator("article")).to_contain_text("Ela está inteira")
    type_roll(page, "d1")
    assert stored(page) == before
    page.keyboard.press("Escape")
    with page.expect_event("load"):
        button(dock(page), "Atualizar").tap()


def test_our_own_reload_asks_before_it_loses_unsaved_changes(page):
    start_from(page, bia(), "outline/mesa/")
    page.evaluate(
        """() => {
          window.put = IDBObjectStore.prototype.put;
          IDBObjectStore.prototype.put = () => { throw new Error("Full"); };
        }"""
    )
    Thumb(page).tap(button(page, "Marcar Alarme"))
    # The next page comes from another release, which makes the site reload.
    page.evaluate(
        """() => {
          const find = document.querySelector.bind(document);
          document.querySelector = (what) => (what.includes("rv-script") ? null : find(what));
        }"""
    )
    asked = []

    def stay(dialog):
        asked.append((dialog.type, dialog.message))
        dialog.dismiss()

    page.on("dialog", stay)
    with page.expect_event("dialog"):
        go(page, "outline/ficha/")
    ((kind, message),) = asked
    assert kind == "confirm"
    assert "não conseguimos salvar" in message

    page.evaluate("() => { IDBObjectStore.prototype.put = window.put; }")
    with page.expect_event("load"):
        dock(page).get_by_role("link", name="Mesa").tap()
    expect_marks(page, "Alarme", 6)
    assert len(asked) == 1


def test_the_first_releases_stand_in_is_not_followed_and_is_not_lost(page, new_phone):
    elsewhere = new_phone()
    visit(elsewhere)
    type_roll(elsewhere, "d1+41")
    played = stored(elsewhere)
    del played["campaign/1"]["token"]

    start_from(page, bia(), "outline/mesa/")
    stand_in = stored(page)["active"] + "+"
    moved = {key.replace("/1", f"/{stand_in}", 1): value for key, value in played.items()}
    put(page, {**moved, "active": stand_in})
    Thumb(page).tap(button(page, "Marcar Alarme"))
    expect_marks(page, "Alarme", 6)
    visit(page, "outline/mesa/")
    expect_marks(page, "Alarme", 6)

    go(page, "mesa/campanhas/")
    expect(page.locator("article")).to_contain_text("Começou numa aba que não conseguiu abrir")
    Thumb(page).tap(button(page, "Abrir"))
    page.reload()
    settled(page)
    expect(status(page)).to_have_attribute("data-outcome", "42")
