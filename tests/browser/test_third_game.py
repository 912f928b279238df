"""The site that docs/dev/new-game.md leads to, played in a browser."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support.checkout import ROOT
from tests.support.fork import fork_with_farol, python_in
from tests.support.pages_server import BUILD_OPTIONS
from tests.support.player import (
    button,
    character,
    chip,
    close_sheet,
    dock,
    engine_ready,
    group,
    load_dice,
    panel,
    sheet,
    verdict,
    visit,
)

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    fork = fork_with_farol(tmp_path_factory.mktemp("fork"))
    shutil.copytree(ROOT / "node_modules", fork / "node_modules", symlinks=True)
    python_in(fork, "-m", "rollerlib", "build", *BUILD_OPTIONS)
    return fork / "site"


def test_a_first_tap_is_answered_before_the_engine_starts(page, server):
    server.stalled = (".wasm",)
    page.goto("farol/")
    load_dice(page, 6, 3)
    chip(page, "farol: lance").tap()
    button(sheet(page).locator("footer"), "1").tap()
    expect(verdict(page)).to_have_text("Triunfo")
    server.resume()
    engine_ready(page)
    expect(verdict(page)).to_have_text("Triunfo")


def test_a_keeper_is_made_rolls_shows_on_the_mesa_and_reaches_a_friend(page, new_phone):
    visit(page, "farol/ficha/")
    panel(page).get_by_role("textbox").fill("Iara")
    button(panel(page), "Criar").tap()
    expect(character(page)).to_contain_text("Iara · óleo 3")

    page.evaluate("navigator.clipboard.writeText = async (text) => { window.copied = text; }")
    button(panel(page), "Compartilhar").tap()
    page.get_by_role("button", name="Copiar o link").tap()
    link = page.wait_for_function("window.copied").json_value()
    friend = new_phone()
    friend.goto(link)
    button(friend, "Adicionar a ficha").tap()
    expect(character(friend)).to_contain_text("Iara · óleo 3")

    button(panel(friend), "Fazer um lance").tap()
    expect(sheet(friend)).to_contain_text("Iara · Lance")
    close_sheet(friend)
    dock(friend).get_by_role("link", name="Mesa").tap()
    expect(group(panel(friend), "Iara")).to_be_visible()
