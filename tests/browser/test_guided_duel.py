"""SW's guided duel, played by somebody who has no sheet."""

import pytest
from playwright.sync_api import expect

from tests.support.player import close_sheet, settled, sheet, verdict, visit


@pytest.mark.slow
def test_every_chip_rolls_with_no_form_and_lights_its_line_of_the_story(new_phone):
    page = new_phone(reduced_motion="reduce")
    visit(page, "sw/")
    page.locator("article").get_by_role("link", name="Comece pelo duelo guiado").tap()
    expect(page.locator("h1")).to_contain_text("Duelo guiado")
    chips = page.locator("article button[data-roll]")
    expect(chips).to_have_count(5)
    for chip in chips.all():
        chip.tap()
        settled(page)
        expect(verdict(page)).to_be_visible()
        expect(sheet(page).locator("[data-layout=ask]")).to_have_count(0)
        close_sheet(page)
        # The blow that the hero takes throws no die, so its one outcome is told in the prose.
        if "recebi" not in chip.get_attribute("data-roll"):
            outcomes = chip.locator("xpath=../following-sibling::ul[1]")
            expect(outcomes.locator(".rv-rolled")).to_have_count(1)
