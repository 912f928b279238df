"""A tap in the text, and the sheet that it opens."""

import pytest
from playwright.sync_api import expect

from tests.support.player import (
    button,
    chip,
    close_sheet,
    engine_ready,
    settled,
    sheet,
    status,
    type_roll,
    verdict,
    visit,
)

ACAO = "outline: ação 2 risco médio"


def faces(page):
    labels = sheet(page).locator(".rv-die-faces").evaluate_all("all => all.map(d => d.ariaLabel)")
    return [int(label.split(": ")[1].split(",")[0]) for label in labels]


def test_a_complete_chip_rolls_in_one_tap_and_the_verdict_follows_the_dice(page):
    visit(page, "outline/testes/")
    chip(page, ACAO).tap()
    for _ in range(12):
        settled(page)
        shown = faces(page)
        by_the_book = {6: "completo", 5: "parcial", 4: "parcial"}.get(max(shown), "falha")
        outcome = "critico" if shown == [6, 6] else by_the_book
        assert len(shown) == 2
        expect(status(page)).to_have_attribute("data-outcome", outcome)
        expect(page.locator(f'.rv-rolled [data-result="outline.acao {outcome}"]')).to_have_count(1)
        button(sheet(page), "De novo").tap()


def test_steppers_change_the_next_roll_without_rolling(page):
    visit(page, "outline/testes/")
    chip(page, ACAO).tap()
    settled(page)
    before = faces(page)
    button(sheet(page), "Aumentar Dados").tap()
    settled(page)
    button(sheet(page), "alto").tap()
    expect(sheet(page).get_by_role("textbox")).to_have_value("outline: ação 3 risco alto")
    assert faces(page) == before
    button(sheet(page), "Rolar").tap()
    expect(sheet(page).locator(".rv-die")).to_have_count(3)


def test_all_typed_dice_are_visible_and_add_up(page):
    visit(page, "creditos/")
    type_roll(page, "3D6 − 1")
    for die in sheet(page).locator(".rv-die").all():
        expect(die).to_be_in_viewport(ratio=1)
    assert len(faces(page)) == 3
    expect(status(page)).to_have_attribute("data-outcome", str(sum(faces(page)) - 1))


def test_a_refusal_points_at_the_place_and_keeps_the_text(page):
    visit(page)
    type_roll(page, "2d6x2")
    expect(sheet(page).get_by_role("alert")).to_contain_text("2d6*2")
    expect(sheet(page).locator("mark")).to_have_text("x")
    expect(sheet(page).get_by_role("textbox")).to_have_value("2d6x2")
    expect(status(page)).to_have_count(0)


def test_physical_fate_dice_are_entered_and_shown_by_their_marks(page):
    visit(page)
    button(page.locator("rv-dock"), "Rolar").tap()
    button(sheet(page), "Dados físicos").tap()
    type_roll(page, "/r 3dF+2 saltar")
    for place, face in enumerate(("Menos", "Face vazia", "Menos"), 1):
        expect(sheet(page)).to_contain_text(f"Dado {place}: dF")
        sheet(page).locator("[data-die]").and_(button(sheet(page), face)).tap()
    expect(status(page)).to_have_attribute("data-outcome", "0")
    expect(sheet(page).get_by_role("img", name="dF: menos")).to_have_count(2)
    expect(sheet(page).get_by_role("img", name="dF: face vazia")).to_have_count(1)


def test_a_comment_stays_text(page):
    visit(page)
    type_roll(page, "d6 // <img src=x onerror=alert(1)> **a**")
    expect(sheet(page).get_by_role("heading")).to_have_text("<img src=x onerror=alert(1)> **a**")


def test_a_step_leads_to_its_rule_and_back_returns_to_the_page(page):
    visit(page)
    type_roll(page, "sw: teste d12 cd 4")
    sheet(page).locator("a.rv-step").first.tap()
    expect(page.locator(":target")).to_have_count(1)
    assert "/repo/sw/testes/#" in page.url
    expect(sheet(page)).to_be_hidden()
    page.go_back()
    expect(page.get_by_role("heading", name="Regras que rolam")).to_be_visible()


def test_back_closes_the_sheet_and_keeps_the_reading_position(page):
    visit(page, "outline/testes/")
    target = chip(page, "outline: resistência 2")
    target.scroll_into_view_if_needed()
    position = page.evaluate("scrollY")
    target.tap()
    expect(verdict(page)).to_be_visible()
    page.go_back()
    expect(sheet(page)).to_be_hidden()
    assert page.url.endswith("outline/testes/")
    assert page.evaluate("scrollY") == position > 0
    expect(target).to_be_focused()


def test_a_closed_sheet_leaves_no_step_in_the_history_and_the_engine_starts_once(page, server):
    visit(page, "outline/")
    page.locator("article").get_by_role("link", name="Testes", exact=True).tap()
    expect(page.locator("h1")).to_contain_text("Testes")
    chip(page, ACAO).tap()
    expect(verdict(page)).to_be_visible()
    close_sheet(page)
    page.wait_for_function("navigation.currentEntry.index === navigation.entries().length - 2")
    page.go_back()
    expect(page.locator("h1")).to_contain_text("Outline")
    chip(page, ACAO).tap()
    expect(verdict(page)).to_be_visible()
    assert len([path for _, path in server.requests if ".wasm" in path]) == 1


def test_enter_on_a_chip_rolls_and_each_result_is_announced_once(new_phone):
    page = new_phone(has_touch=False, is_mobile=False)
    visit(page, "outline/")
    page.evaluate(
        """() => new MutationObserver((changes) => {
            const added = changes.flatMap((change) => [...change.addedNodes]);
            window.announced = (window.announced ?? 0) + added.filter((n) => n.tagName).length;
          }).observe(document.querySelector("rv-dock [role=status]"), { childList: true })"""
    )
    button(page, "Ação 2d6 · risco médio").focus()
    for count in (1, 2):
        page.keyboard.press("Enter")
        settled(page)
        assert page.evaluate("window.announced") == count
    page.keyboard.press("Escape")
    expect(button(page, "Ação 2d6 · risco médio")).to_be_focused()


def test_the_latest_result_is_on_every_tab_and_survives_a_reload(page):
    visit(page)
    other = page.context.new_page()
    other.goto("sw/")
    type_roll(page, "d1+41")
    expect(status(other)).to_have_attribute("data-outcome", "42")
    page.reload()
    button(page, "Ver a última rolagem").tap()
    expect(verdict(page)).to_have_text("42")


def test_two_fresh_loads_roll_different_sequences(new_phone):
    sequences = []
    for page in (new_phone(), new_phone()):
        visit(page)
        type_roll(page, "20#d20")
        sequences.append(faces(page))
    assert len(sequences[0]) == 20
    assert sequences[0] != sequences[1]


@pytest.mark.parametrize(("motion", "name"), [("no-preference", "rv-tumble"), ("reduce", "none")])
def test_dice_tumble_unless_motion_is_reduced(new_phone, motion, name):
    page = new_phone(reduced_motion=motion)
    visit(page)
    type_roll(page, "d8")
    expect(sheet(page).locator(".rv-tray .rv-die-shape")).to_have_css("animation-name", name)


def test_a_tap_made_while_the_engine_loads_is_kept(page, server):
    server.stalled = (".wasm", "/replies/")
    page.goto("sw/")
    page.locator("article button[data-roll]").first.tap()
    expect(sheet(page).get_by_role("progressbar")).to_be_visible()
    expect(status(page)).to_have_count(0)
    server.resume()
    engine_ready(page)
    expect(verdict(page)).to_be_visible()


@pytest.mark.expect_errors
def test_without_the_engine_the_rules_stay_and_the_chip_offers_a_retry(page, server):
    server.blocked = (".wasm", "/replies/")
    page.goto("sw/")
    attack = page.locator("article button[data-roll]").first
    attack.tap()
    expect(sheet(page).get_by_role("alert")).to_contain_text("Não foi possível carregar")
    expect(page.locator("html")).to_have_attribute("data-engine", "failed")
    expect(attack).to_have_attribute("data-failed", "")
    expect(page.locator("h1")).to_be_visible()
    close_sheet(page)
    button(page.locator("rv-dock"), "Rolar").tap()
    expect(sheet(page).get_by_role("textbox", name="Rolagem")).to_be_visible()
    close_sheet(page)
    attack.tap()
    expect(attack).to_have_attribute("data-failed", "")
    server.blocked = ()
    button(sheet(page), "Tentar de novo").tap()
    engine_ready(page)
    expect(verdict(page)).to_be_visible()
    expect(attack).not_to_have_attribute("data-failed", "")
