"""The whole site, page by page and chip by chip."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.book import INVENTORY, PAGES, RULINGS
from tests.support.player import (
    close_sheet,
    go,
    scrolls_sideways,
    settled,
    sheet,
    status,
    verdict,
    visit,
)


def test_no_page_rolls_by_itself_or_scrolls_sideways(page):
    visit(page)
    wide = []
    for address in PAGES:
        go(page, address)
        wide += [address] * scrolls_sideways(page)
    assert wide == []
    expect(status(page)).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("part", range(3), ids=["first third", "second third", "last third"])
def test_every_chip_gives_a_result_in_two_taps_at_most(new_phone, part):
    page = new_phone(reduced_motion="reduce")
    visit(page)
    tapped = 0
    for address in PAGES[part::3]:
        go(page, address)
        tapped += tap_every_chip(page)
    assert tapped > 10


def tap_every_chip(page):
    chips = page.locator("article button[data-roll]").all()
    for each in chips:
        each.tap()
        settled(page)
        if not verdict(page).is_visible():
            # "24+" is no value: it opens a stepper for the larger ones.
            values = "[data-layout=ask] button:not([aria-label$=' ou mais'])"
            sheet(page).locator(f"footer :is({values}, [data-style=primary])").last.tap()
            settled(page)
        assert verdict(page).is_visible(), each.get_attribute("data-roll")
        expect(status(page)).to_contain_text(verdict(page).inner_text())
        steps = sheet(page).locator(".rv-steps li")
        expect(steps.locator("a.rv-step")).to_have_count(steps.count())
        assert not scrolls_sideways(page), each.get_attribute("data-roll")
        close_sheet(page)
    return len(chips)


def test_rules_json_leads_to_every_rule(site):
    places = json.loads((site / "rules.json").read_text())
    assert len(INVENTORY) == 177
    for rule in INVENTORY:
        address, anchor = places[rule].split("#")
        assert f'id="{anchor}"' in (site / address / "index.html").read_text("utf-8"), rule


def test_every_ruling_is_listed_and_marked_in_its_game(site):
    listing = (site / "leituras/index.html").read_text("utf-8")
    assert re.findall(r'data-ruling-id="(\w+)"', listing) == RULINGS
    pages = "".join(path.read_text("utf-8") for path in site.glob("*/**/index.html"))
    marked = set(re.findall(r'data-ruling="(\w+)"', pages))
    # These values are the authors' own, so a page links to their entry and does not mark them.
    assert marked == set(RULINGS) - {"S23"}
    assert 'leituras/#s23"' in (site / "sw/condicoes/index.html").read_text("utf-8")


def test_every_page_with_a_lozenge_explains_it_at_its_top(site):
    for path in site.rglob("index.html"):
        top, _, text = path.read_text("utf-8").partition("<h1")
        assert ('class="rv-legend"' in top) == ("data-ruling=" in text), path


def test_the_contributors_manual_and_the_sources_stay_out_of_the_site(site):
    assert [name for name in ("dev", "js", "css") if (site / name).exists()] == []


def test_without_javascript_the_site_is_still_the_rulebook(new_phone):
    page = new_phone(java_script_enabled=False)
    page.goto("outline/relogios/")
    expect(page.get_by_role("img", name="3 de 4").first).to_be_visible()
    page.locator("a[data-ruling=O18]").first.tap()
    expect(page.locator(":target")).to_have_attribute("data-ruling-id", "O18")


@pytest.mark.expect_errors
def test_a_missing_page_still_has_its_styles_and_rolls(page, server):
    visit(page, "sw/nao/existe/")
    expect(page.get_by_role("heading", name="Esta página não existe")).to_be_visible()
    assert [path for code, path in server.requests if code == 404] == ["/repo/sw/nao/existe/"]
