"""What a tap in a long campaign leaves undrawn is never shown stale, and is soon stored."""

import pytest
from playwright.sync_api import expect

from tests.support.long_campaign import of_size
from tests.support.player import (
    button,
    close_sheet,
    dock,
    expect_marks,
    go,
    group,
    settled,
    sheet,
    start_from,
    visit,
)
from tests.support.storage import open_without_engine, stored

pytestmark = pytest.mark.slow

# With this, the pause after a tap never ends.
NO_PAUSE = """{
  const set = setTimeout;
  window.setTimeout = (run, delay, ...rest) => (delay === 1500 ? 0 : set(run, delay, ...rest));
}"""


def stored_views(page):
    everything = stored(page)
    return everything[f"campaign/{everything['active']}"]["views"]


def fill_a_clock(page):
    start_from(page, of_size(creatures=70, clocks=70).export(), "outline/mesa/")
    button(page, "Marcar Relógio 0").tap()
    expect_marks(page, "Relógio 0", 8)
    settled(page)


@pytest.mark.expect_errors
def test_after_a_pause_every_panel_shows_with_no_engine(page, server):
    fill_a_clock(page)
    while stored_views(page)["is_partial"]:
        page.evaluate("new Promise(requestAnimationFrame)")
    open_without_engine(page, server, "sw/mesa/")
    expect(group(page, "Zumbi 69")).to_be_attached()


def test_what_a_tap_left_out_is_drawn_as_soon_as_it_is_on_show(page):
    page.context.add_init_script(NO_PAUSE)
    fill_a_clock(page)
    assert stored_views(page)["panels"].keys() == {"outline.mesa"}
    go(page, "sw/mesa/")
    page.get_by_role("button", name="Próximo turno").tap()
    settled(page)
    assert stored_views(page)["panels"].keys() == {"sw.mesa"}

    go(page, "sw/ataque/")
    button(dock(page), "Rolar").tap()
    expect(sheet(page).locator("[data-form]")).to_be_visible()
    close_sheet(page)

    other = page.context.new_page()
    visit(other, "outline/mesa/")
    expect_marks(other, "Relógio 0", 8)
    go(page, "outline/mesa/")
    button(other, "Apagar uma marca de Relógio 0").tap()
    expect_marks(page, "Relógio 0", 7)
