"""A live table in browsers: opening it, joining it, and waiting until the phones agree."""

from playwright.sync_api import Page, expect

from tests.support.player import Thumb, button, go, panel, start_from, visit

# Longer than a relay's rest, which is a minute.
PATIENCE = 90_000


def expect_live(*pages: Page, state: str = "live") -> None:
    for page in pages:
        expect(page.locator("html")).to_have_attribute("data-live", state, timeout=PATIENCE)


def invitation(gm: Page) -> str:
    return gm.locator("[data-live-link]").input_value()


def open_table(gm: Page, file: bytes | None = None) -> str:
    """Open a table, in a campaign from a file if one is given, and give its invitation."""
    if file:
        start_from(gm, file, "mesa/ao-vivo/")
    else:
        visit(gm, "mesa/ao-vivo/")
    Thumb(gm).tap(button(gm, "Abrir mesa ao vivo"))
    expect_live(gm)
    return invitation(gm)


def join(page: Page, link: str, character: str = "") -> Thumb:
    """Join a table, and take a character who is there. The thumb has counted the taps."""
    thumb = Thumb(page)
    visit(page, link)
    thumb.tap(button(page, "Entrar na mesa"))
    expect_live(page)
    if character:
        thumb.tap(button(panel(page), f"Jogar com {character}"))
        expect(page.locator("h1")).to_contain_text("Ficha")
    return thumb


def expect_in_history(page: Page, text: str, count: int = 1) -> None:
    go(page, "mesa/historico/")
    entries = page.locator("[data-history] li").filter(has_text=text)
    expect(entries).to_have_count(count, timeout=PATIENCE)
