"""What a player sees and does, in the words of the interface."""

from playwright.sync_api import Locator, Page, expect


def sheet(page: Page) -> Locator:
    return page.locator("rv-roll-sheet dialog")


def status(page: Page) -> Locator:
    return page.locator("[role=status][data-outcome]")


def verdict(page: Page) -> Locator:
    return sheet(page).locator(".rv-verdict-title")


def button(within: Page | Locator, name: str) -> Locator:
    return within.get_by_role("button", name=name, exact=True)


def chip(page: Page, text: str) -> Locator:
    return page.locator(f'button[data-roll="{text}"]').first


def engine_ready(page: Page) -> None:
    expect(page.locator("html")).to_have_attribute("data-engine", "ready", timeout=90_000)


def visit(page: Page, address: str = "") -> None:
    """Load a page afresh, and wait for its engine."""
    page.goto(address)
    engine_ready(page)


def settled(page: Page) -> None:
    """Wait until every tap so far has been answered and drawn."""
    expect(page.locator("html[data-busy]")).to_have_count(0)


def close_sheet(page: Page) -> None:
    settled(page)
    if sheet(page).is_visible():
        button(sheet(page), "Fechar").tap()
    expect(sheet(page)).to_be_hidden()


def type_roll(page: Page, text: str) -> None:
    if not sheet(page).is_visible():
        button(page.locator("rv-dock"), "Rolar").tap()
    settled(page)
    box = sheet(page).get_by_role("textbox", name="Rolagem")
    box.fill(text)
    box.press("Enter")
    settled(page)


def scrolls_sideways(page: Page) -> bool:
    return page.evaluate(
        """() => [document.documentElement, ...document.querySelectorAll(
            ".md-typeset__scrollwrap, .md-typeset__table, .rv-sheet-body, dialog")]
          .some((box) => box.scrollWidth > Math.min(box.clientWidth, 360) + 1)"""
    )
